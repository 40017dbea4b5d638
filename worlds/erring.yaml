# Little Erring: a full-length adventure. This file gives away every puzzle, so
# play it before you read it.
#
# It is built so that it can't be made unwinnable: flags are set and never
# cleared, and an item vanishes only when its work is done. An anchor (&name)
# names some outcomes or text, and an alias (*name) uses them again, so that one
# solution answers to several verbs.

format: 2
title: Little Erring
intro: >-
  The Survey has sent you to strike from the map a village that was never there.
  Little Erring was invented in 1921, to catch rival publishers copying. It is
  now 1958, and you have only to look at an empty field, sign for it, and go home
  to your room over the dry cleaner's.


  "Little Erring!" calls the conductor, and puts you off at a bus stop.


  (Examine things, talk to people and ask them about what you find. Nothing you
  do can spoil the game. Type "help" for the commands.)
start: Bus Stop
autolook: true
inventory:
  - Map
  - Rule Book
  - Pencil
  - Hat

verbs:
  # One broad verb puts anything anywhere, so that no puzzle hangs on finding the word.
  use:
    - put
    - put up
    - place
    - replace
    - set
    - fit
    - fix
    - attach
    - insert
    - hang
    - hang up
    - hook
    - tie
    - peg
    - spread
    - lay
    - cover
    - dress
    - drape
    - air
    - dry
    - pour
    - tip
    - empty
    - fill
    - scatter
    - throw
    - hold
    - look through
  give: [show, offer, hand, present, feed, lure, tempt, donate, pay]
  talk: [ask, tell, say, answer, speak, chat, greet, question, hello, hi, shout, yell, salute]
  turn: [wind, crank, rotate, swing, point, aim, face, work, operate, mangle]
  push: [press, move, roll, shove, pull, shift, kick]
  open: [raise, lift, drain]
  rub:
    - trace
    - shade
    - scribble
    - draw
    - make rubbing
    - make rubbing of
    - make a rubbing
    - make a rubbing of
    - take rubbing
    - take rubbing of
    - take a rubbing
    - take a rubbing of
  clean: [wipe, scrape, scrub]
  wear: [put on, don]
  burst: [pop, bang, blow, blow up, inflate, hit, smash, clap, make a bang]
  wake: [wake up, rouse, shake, rattle, prod, nudge]
  grind: [mill]
  buy: [order]
  drink: [sip]
  eat: [taste]
  ring: [dial, call, phone]
  climb: [climb up, climb down]
  sit: [sit down, rest, sleep, lie down]
  sing: [whistle, hum]
  pray: [kneel]
  dig: [plant, weed]
  follow: [cross]
  shoo: [fight, attack, chase, scare, challenge]
  write: [sign, tick]
  doff: [take off]
  swim: [wade, paddle, dive]
  knock: [tap]
  light: [kindle]
  take: [borrow, remove, pick, collect, steal]
  examine: [study, check, look in, look inside, consult, feel, touch, smell, sniff, count, magnify]

# What a player may try anywhere.
actions:
  wait:
    - if:
        at: Bus Stop
      say: The next bus is tomorrow. You may as well look round.
    - say: Time passes. It is the one thing here that needs no help from you.
  listen:
    - if:
        at: Nave
        not:
          flag: vicar awake
      say: The Vicar is breathing in long, level paragraphs.
    - if:
        at: Orchard
      say: A kettle, somewhere to the north.
    - if:
        flag: mill turning
      say: Somewhere a mill is creaking, and somewhere water is crossing a road.
    - say: Larks, and a small village holding its breath.
  sit:
    - if:
        at: Nave
      say: &pew You sit at the end, for a moment. The hassock is just your height.
    - if:
        at: Number Seven
      say: &armchair You try it. One can't really settle, with a hat on.
    - say: You rest for the two minutes that the Survey allows.
  jump: You leave the ground briefly, and find it where the map says.
  sing: You manage a verse. Nobody bangs on the ceiling, which puts you off.
  pray: You ask to be found correct in every particular.
  dig:
    - if:
        at: Allotments
      say: You have no spade, and no plot. Not that you know of.
    - say: The Survey deals only with the surface.
  follow:
    - if:
        at: Bus Stop
      say: A surveyor goes by the compass. Say "west" for the old road, or "north" for the smoke.
    - if:
        at: Old Road
      say: The road gives out to the west. Say "east" to follow it back to the bus stop.
    - if:
        at: Ford
      say: A surveyor goes by the compass. Say "north" to cross to the green, or "west" to go upstream.
    - if:
        at: Pond Bank
      say: A surveyor goes by the compass. Say "east" for the ford, or "west" for the pond.
    - if:
        at: Orchard
        flag: path found
      say: A surveyor goes by the compass. Say "north" for the footpath.
    - say: A surveyor goes by the compass. Say which way, such as "west".

rooms:
  # The road

  Bus Stop:
    description:
      - if:
          flag: mangled
        say: >-
          A shelter, a timetable, and a tub of geraniums that somebody has watered
          today. To the north, smoke is rising from the chimneys of Little Erring.
          The old road wanders off west.
      - say: >-
          A shelter, a timetable, and a tub of geraniums that somebody has watered
          today. To the north, where there should be nothing but grass, smoke is
          rising from several chimneys. The old road wanders off west. You had
          better consult your map and your rule book.
    exits:
      - to: Ford
        way: north
      - to: Old Road
        way: west
      - way: east
        else: &not-home That is the way back to the office, and you have nothing to tell them yet.
      - way: south
        else: *not-home
      - way: home
        else: *not-home
      - way: village
        else: If there is one, it is to the north.
    items: [Timetable, Geraniums, Shelter, Bus, Smoke, Verge]

  Old Road:
    description: >-
      Grass grows down the middle of the road, and a little further on it grows
      down the sides as well. A milestone leans in the cow parsley. The bus stop
      is back to the east.
    exits:
      - to: Bus Stop
        way: east
      - way: west
        else: The road runs off the edge of your map, and you are not insured beyond it.
    items: [Milestone, Cow Parsley]

  Ford:
    description:
      - if:
          flag: ford
        say: >-
          Four inches of bright water run across the lane, with stepping stones
          for those on foot. The depth post looks ten years younger. The green is
          north, the bus stop south, and a path goes west up the stream.
      - say: >-
          The lane dips to cross a stream, and there is no stream. There are
          stepping stones, and a depth post, and dust. The village green is north
          and the bus stop south, and a path follows the dry bed west.
    exits:
      - to: Green
        way: north
      - to: Bus Stop
        way: south
      - to: Pond Bank
        way: west
    items: [Depth Post, Stream, Stepping Stones]

  Pond Bank:
    description:
      - if:
          flag: ford
        say: >-
          The sluice stands open, and the stream hurries east to the ford. To the
          west, the pond has become half an acre of shining mud, with two ducks
          standing in it.
      - say: >-
          Here is where the stream has got to. A shut sluice holds it back in a
          broad green pond, for the benefit of two ducks. The dry bed leads east.
    exits:
      - to: Ford
        way: east
      - to: Pond Bed
        way: west
        if:
          flag: [ford, booted]
        else: The Survey crosses mud only in boots, and water not at all.
    items: [Sluice, Pond, Ducks]

  Pond Bed:
    description: >-
      The mud takes each boot in turn and thinks about keeping it. All around lies
      everything that the village has lost since 1921, most of it cricket balls.
      The bank is east.
    exits:
      - to: Pond Bank
        way: east
    items: [Inn Sign, Cricket Balls, Mud]

  # The green

  Green:
    description: >-
      The green is a perfect triangle, as if somebody had drawn it with a set
      square. A strip of bunting says WELCOME SURVEYOR in a worried sort of way.
      The post office is east, the inn west and a telephone box southeast. Church
      Lane goes north, and the ford is south.
    exits:
      - to: Church Lane
        way: north
      - to: Post Office
        way: east
      - to: Telephone Box
        way: southeast
      - to: Ford
        way: south
      - to: Inn Yard
        way: west
    items: [Bunting, Village Green]

  Telephone Box:
    description: >-
      It smells of warm dust and other people's news. The telephone has a Button
      A, a Button B and a framed notice. The green is northwest.
    exits:
      - to: Green
        way: northwest
    items: [Telephone, Button A, Button B, Notice]

  Post Office:
    description: >-
      The shelves offer stamps, string, bull's-eyes and one tin of pilchards. Mrs
      Tapp stands behind the counter with the air of a woman who has been
      expecting you for thirty-seven years. The wash house is through to the east,
      and the green is west.
    exits:
      - to: Green
        way: west
      - to: Wash House
        way: east
    items: [Mrs Tapp, Shelves, Counter]

  Wash House:
    description:
      - if:
          flag: mangled
        say: >-
          Steam, wet flagstones and a smell of yellow soap. The mangle rests from
          its labours. The shop is west, and in the drying yard to the east the
          washing is all blowing away from you.
      - say: >-
          Steam, wet flagstones and a smell of yellow soap. A great iron mangle
          has been left in mid-mouthful, with some sheets hanging out of it. The
          shop is west, and in the drying yard to the east the washing is all
          blowing away from you.
    exits:
      - to: Post Office
        way: west
      - to: Drying Yard
        way: east
    items: [Mangle, Soap, Distant Washing]

  Drying Yard:
    description: >-
      The line is full from end to end. Six of the Vicar's shirts stream out in
      the wind, all pointing due east like a congregation. The wash house is back
      to the west.
    exits:
      - to: Wash House
        way: west
    items: [Washing Line]

  # The inn

  Inn Yard:
    description:
      - if:
          flag: [sign hung, daylight]
        say: >-
          The Wild Goose swings from its bracket, dripping. The barrel has come to
          rest by the wall, and the cellar flap stands open. The taproom is west
          and the green east.
      - if:
          flag: sign hung
        say: >-
          The Wild Goose swings from its bracket, dripping. Below it, a barrel
          stands on a wooden flap in the cobbles. The taproom is west and the
          green east.
      - if:
          flag: daylight
        say: >-
          An empty bracket creaks over the door of what might be anybody's house.
          The barrel has come to rest by the wall, and the cellar flap stands
          open. The taproom is west and the green east.
      - say: >-
          An empty bracket creaks over the door of what might be anybody's house.
          Below it, a barrel stands on a wooden flap in the cobbles. The taproom
          is west and the green east.
    exits:
      - to: Green
        way: east
      - to: Taproom
        way: west
      - way: down
        else: &steps The flap is for barrels. People use the steps in the taproom, to the west.
      - way: cellar
        else: *steps
    items: [Bracket, Barrel, Flap, Inn Door]

  Taproom:
    description: >-
      Five tankards and a lemonade glass hang over the bar, and next to them is
      one more tankard, still in its tissue paper. Mr Dunnock is polishing the
      beer pump. Steps go down to the cellar, and the yard is east.
    exits:
      - to: Inn Yard
        way: east
      - to: Cellar
        way: down
        if:
          flag: inn
        else: >-
          "I can't have the Survey in my cellar till I know I'm an inn," says Mr
          Dunnock. "It'd just be a man showing you a hole."
    items: [Mr Dunnock, Tankards, Beer Pump, Bar, Cellar Steps]

  Cellar:
    description: >-
      Daylight slants down from the open flap, on to a row of casks and a surprised
      spider. The steps lead up to the taproom.
    dark:
      not:
        flag: daylight
    darkText: >-
      You can see nothing but four threads of daylight overhead, in the shape of a
      square. That would be under the yard, and something heavy is standing on it.
      The steps lead back up.
    exits:
      - to: Taproom
        way: up
    items: [Barley, Casks, Spider, Daylight, Cellar Steps]

  # The church and the mill

  Church Lane:
    description: >-
      The lane is exactly the same width all the way along, and has a slight kink
      where the pen must have jumped. The school is west and the allotments
      east. The churchyard is north, and the green south.
    exits:
      - to: Churchyard
        way: north
      - to: Allotments
        way: east
      - to: Green
        way: south
      - to: Schoolroom
        way: west
    items: [Kink, Schoolhouse]

  Schoolroom:
    description:
      - if:
          flag: answered
        say: >-
          One desk, one blackboard and one pupil. Wren has promoted herself to top
          of the class, and is sitting in the same seat with a different
          expression. The lane is east.
      - say: >-
          One desk, one blackboard and one pupil. Wren, who is nine, stands in the
          corner under a tall, tapering dunce's cap. The lane is east.
    exits:
      - to: Church Lane
        way: east
    items: [Tracing Paper, Wren, Blackboard, Desk, Tall Cap]

  Churchyard:
    description:
      - if:
          flag: spire
        say: >-
          The church now rises to a small white point, and looks as though it
          always meant to. There are no graves; nobody has liked to be first. The
          door is west, the mill north and the lane south.
      - say: >-
          The church has a stout flint tower, as flat on top as a cake. There are
          no graves; nobody has liked to be first. The door is west, the mill
          north and the lane south.
    exits:
      - to: Mill Hill
        way: north
      - to: Church Lane
        way: south
      - to: Nave
        way: west
    items: [Tower, Church Door, Turf, Distant Windmill]

  Nave:
    description:
      - if:
          flag: vicar awake
        say: >-
          Sunlight lies across a single pew, with a collection plate at the end of
          it. The Vicar has moved his chair, and the tower stair winds up behind
          him. The churchyard is east.
      - say: >-
          Sunlight lies across a single pew, with a collection plate at the end of
          it. The Vicar is asleep in a chair, tipped back against the door of the
          tower stair. The churchyard is east.
    exits:
      - to: Churchyard
        way: east
      - to: Tower Top
        way: up
        if:
          flag: vicar awake
        else: The door to the stair has fifteen stone of sleeping clergyman against it.
    items: [Vicar, Collection Plate, Pew, Stair Door, Chair]

  Tower Top:
    description:
      - if:
          flag: spire
        say: >-
          You share the roof with a spire two feet high. Below, the village lies
          exactly as it does on the map, only with washing. The stair goes down.
      - say: >-
          A flat lead roof, with the stump of a flagpole in the middle. Below, the
          village lies exactly as it does on the map, only with washing. The stair
          goes down.
    exits:
      - to: Nave
        way: down
    items: [Stump, View, Stair]

  Mill Hill:
    description:
      - if:
          flag: mill turning
        say: >-
          The windmill faces west, and Mrs Tapp's sheets go over and over against
          the sky. The mill door is north, and the churchyard south.
      - if:
          flag: sails dressed
        say: >-
          The windmill has sheets on its sails, but it is standing sideways to the
          weather and they only flap. A long tailpole sticks out behind, for
          turning it. The mill door is north, and the churchyard south.
      - say: >-
          A white windmill stands on its post, with the wind whistling through four
          bare sails. A long tailpole sticks out behind. The mill door is north,
          and the churchyard south.
    exits:
      - to: Mill Floor
        way: north
      - to: Churchyard
        way: south
    items: [Sails, Tailpole, Wind, Mill Door]

  Mill Floor:
    description:
      - if:
          flag: mill
        say: >-
          The millstones rumble under the hopper, and a fine dust is settling on
          everything, you included. The door is south.
      - if:
          flag: mill turning
        say: >-
          The whole mill creaks like a ship. The millstones are going round under
          an empty hopper, grinding nothing very finely. The door is south.
      - say: >-
          A hopper hangs over two millstones that have never met a grain. Some
          instructions are pinned to a beam. The door is south.
    exits:
      - to: Mill Hill
        way: south
    items: [Hopper, Instructions]

  # The east end

  Allotments:
    description: >-
      Seven plots, of which six are in beans and one has been dug over and left
      ready. A scarecrow keeps watch. The lane is west, and a meadow opens to the
      east.
    exits:
      - to: Long Meadow
        way: east
      - to: Church Lane
        way: west
    items: [Wellingtons, Scarecrow, Plots, Feet]

  Long Meadow:
    description:
      - if:
          flag: battle
        say: >-
          The buttercups are flattened for yards around. Major Pell sits against
          the monument, writing his memoirs, while the goose occupies the field.
          The allotments are west and the orchard gate east.
      - if:
          flag: goose lured
        say: >-
          Major Pell and the goose face each other across ten feet of buttercups.
          Beside the monument, history holds its breath and waits for a bang. The
          allotments are west and the orchard gate east.
      - say: >-
          Nothing has ever happened in this field, and there is a monument to it.
          Major Pell paces among the buttercups with a furled umbrella. The
          allotments are west and the orchard gate east.
    exits:
      - to: Orchard Gate
        way: east
      - to: Allotments
        way: west
    items: [Major Pell, Monument, Buttercups, Umbrella]

  Orchard Gate:
    description:
      - if:
          flag: cottage open
        say: >-
          The green door of Number Seven stands open to the north. The orchard is
          east, past a feather, and the meadow west.
      - if:
          flag: goose lured
        say: >-
          The way east into the orchard is clear, but for a feather. To the north
          is a small cottage with a 7 on its green door. The meadow is west.
      - say: >-
          A large grey goose stands in the gateway to the east, and has clearly
          stood there against better people than you. To the north is a small
          cottage with a 7 on its green door. The meadow is west.
    exits:
      - to: Number Seven
        way: north
        if:
          flag: cottage open
        else: The green door is locked.
      - to: Orchard
        way: east
        if:
          flag: goose lured
        else: >-
          The goose lowers her neck and makes a noise like a punctured tyre. You
          find that you have stepped back.
      - to: Long Meadow
        way: west
    items: [Goose, Green Door, Gateway]

  Orchard:
    description:
      - if:
          flag: path found
        say: >-
          Twelve identical apple trees stand in three rows. Behind the third, just
          where the map said, a footpath slips north through the hedge. The gate
          is west.
      - say: >-
          Twelve identical apple trees stand in three rows, each with its shadow
          on the same side. Somewhere beyond the hedge a kettle is whistling, but
          you can find no way through. On your map there is a speck just here, too
          small to make out. The gate is west.
    exits:
      - to: Drawing Room
        way: north
        if:
          flag: path found
        hidden: true
        else: >-
          You try the hedge in several places, and it is hedge. If there is a way,
          it is drawn too small for the naked eye.
      - to: Orchard Gate
        way: west
    items: [Apple Trees, Hedge, Kettle]

  Drawing Room:
    description: >-
      The path ends at an open French window, and a room with a north light. Miss
      Amory sits at a drawing board, seventy years old and as straight as a ruled
      line. She has put out two cups. The orchard is south.
    exits:
      - to: Orchard
        way: south
    items: [Miss Amory, Drawing Board, Tea, French Window]

  Number Seven:
    description: >-
      Nobody is here. There is a fire laid, an armchair, and a window full of apple
      trees, and it doesn't smell of dry cleaning at all. By the door are a mirror
      and a wooden peg. The way out is south.
    exits:
      - to: Orchard Gate
        way: south
    items: [Peg, Mirror, Armchair, Fire, Window, Front Door]

items:
  # What you arrive with

  Map:
    # The ford, inn, mill and battle can only come in that order. The spire can come at any time.
    description: &ticks
      - if:
          flag: [battle, spire]
        say: >-
          Sheet 114. You have ticked the ford, the inn, the windmill, the battle
          and the spire. That leaves only the note in the margin: "Pop. 7". The
          speck by the orchard is too neat for a fly's.
      - if:
          flag: battle
        say: >-
          Sheet 114. You have ticked all but the Church (with spire), and the note
          in the margin: "Pop. 7". The speck by the orchard is too small to make
          out.
      - if:
          flag: [mill, spire]
        say: >-
          Sheet 114. You have ticked all but the Battle (site of), and the note in
          the margin: "Pop. 7". The speck by the orchard is too neat for a fly's.
      - if:
          flag: mill
        say: >-
          Sheet 114. Still to tick: Battle (site of), Church (with spire) and
          "Pop. 7". The speck by the orchard is too small to make out.
      - if:
          flag: [inn, spire]
        say: >-
          Sheet 114. Still to tick: Windmill (in use), Battle (site of) and "Pop.
          7". The speck by the orchard is too neat for a fly's.
      - if:
          flag: inn
        say: >-
          Sheet 114. Still to tick: Windmill (in use), Battle (site of), Church
          (with spire) and "Pop. 7". The speck by the orchard is too small to make
          out.
      - if:
          flag: [ford, spire]
        say: >-
          Sheet 114. Still to tick: Inn, Windmill (in use), Battle (site of) and
          "Pop. 7". The speck by the orchard is too neat for a fly's.
      - if:
          flag: ford
        say: >-
          Sheet 114. Still to tick: Inn, Windmill (in use), Battle (site of),
          Church (with spire) and "Pop. 7". The speck by the orchard is too small
          to make out.
      - if:
          flag: spire
        say: >-
          Sheet 114. Still to tick: Ford, Inn, Windmill (in use), Battle (site of)
          and "Pop. 7". The speck by the orchard is too neat for a fly's.
      - say: >-
          Sheet 114, on which Little Erring is drawn with more love than anything
          real. It has five symbols: Ford, Inn, Windmill (in use), Battle (site of)
          and Church (with spire). A note in the margin says "Pop. 7", and there is
          a speck by the orchard, too small for the naked eye and probably a fly's.
    words: [survey map, speck, symbols, margin, note, sheet 114]
    actions:
      read: *ticks
      use: *ticks
      write:
        with: Pencil
        say: &not-before >-
          You will tick each thing when it is true, and not before. It is why you
          are still a Grade Three.
      open: *ticks
      examine:
        if:
          has: Magnifying Glass
        move:
          Magnifying Glass: nowhere
        set: path found
        say: &magnified >-
          Under the glass, the speck by the orchard becomes six dots in a row: a
          footpath, going north through the hedge behind the third tree. Beside it,
          in letters no bigger than pepper, is written "Do call." You put the glass
          away, to return on Sunday.
      give:
        - with: Miss Amory
          if:
            flag: battle
            not:
              flag: key given
          move: &key-given
            Latchkey: inventory
          set: key given
          say: &interview >-
            She goes over your five ticks. "I drew this place," she says, "and I have
            never made an error in a margin. Seven, I put, and we are six. But I
            worked for the Survey, and I knew the sort of person they would send in
            the end. Somebody careful, whom nobody was expecting back." She gives you
            a latchkey. "Number Seven, by the orchard gate. Go and see if there is
            anyone there."
        - with: Miss Amory
          say: '"I know what is on it, thank you. Talk to me instead."'
        - with: Mrs Tapp
          say: '"We all know it by heart, dear. It''s like being shown your own face."'
        - with: Mr Dunnock
          say: '"Anyone can carry a map, sir. It doesn''t say how far you''ve come."'
        - say: Everybody here has seen it. They have been trying to look like it for years.
      fold: It has never once gone back the way it came.
      drop: You signed for that map, and it stays with you.

  Rule Book:
    description: Instructions to Field Surveyors, with the page of definitions turned down.
    words: [rules, rulebook, regulations, definitions, page]
    actions:
      read: &rules >-
        "A place shall be struck out, with its bus stop and its post, unless the map
        is found correct in every particular.


        A FORD is a road with water over it.

        An INN displays a sign, and has served a traveller.

        A WINDMILL is in use if it has ground anything.

        A BATTLE requires two willing sides and a bang.

        A SPIRE is anything tall and tapering on top of a tower.

        An INHABITANT is a person who hangs up his hat there."


        Nothing in it says that a surveyor may not help.
      examine: *rules
      use: *rules
      open: *rules
      give: It is for official eyes only, and everybody here knows it by heart.

  Pencil:
    description: A soft black 4B. It is meant for ticking, but the side of the lead would shade.
    words: [lead]
    actions:
      use: &pencil
        - with: Milestone
          if:
            has: Tracing Paper
          move: &rubbed
            Tracing Paper: nowhere
            Rubbing: inventory
          say: &rubbing >-
            You hold the paper to the stone and shade it over with the side of your
            pencil. White letters swim up out of the grey: MUCH AMISS 4.
        - with: Tracing Paper
          if:
            at: Old Road
          move: *rubbed
          say: *rubbing
        - with: Milestone
          if: &traced
            any:
              - has: Rubbing
              - flag: answered
          say: &rubbed-once One rubbing is enough. It said MUCH AMISS 4.
        - with: Rubbing
          say: *rubbed-once
        - with: Milestone
          say: Pencil on bare stone shows nothing. You need some thin paper in between.
        - with: Tracing Paper
          say: You would get a fine likeness of nothing. The paper needs something carved behind it.
        - with: Map
          say: *not-before
        - with: Stump
          say: It tapers, but not even the Survey would call it tall.
      rub: *pencil
      drop: You tuck the pencil behind your ear instead. A surveyor is never without it.
      give: You would have nothing to tick with.

  Hat:
    description: >-
      A brown trilby, with a band that is handy for keeping things in. Your landlady
      doesn't allow hooks, so it has spent eleven years on a chair.
    words: [trilby, hatband, band]
    actions:
      examine:
        if:
          not:
            flag: ticket found
        move:
          Bus Ticket: inventory
        set: ticket found
        say: >-
          A brown trilby. Your landlady doesn't allow hooks, so it has spent eleven
          years on a chair. Your bus ticket is tucked in the band, and you take it
          out.
      use:
        - with: Peg
          say: &hung >-
            You hang up your hat. It looks as if it has been there for years.
          win: &home >-
            You tick the margin, write "Correct in every particular" across the top
            of Sheet 114, and add your resignation underneath. Wren, who has been
            listening at the door, runs it to the post. Through the window you can
            see the sheets going round on the hill, and hear the ford, and the
            Major explaining his flank to somebody. Over at the Wild Goose, Mr
            Dunnock is taking the tissue paper off a tankard. Little Erring,
            Pop. 7.
        - with: Stump
          say: It is neither tall nor tapering, and you may want it later.
        - with: Bracket
          say: The Brown Trilby is no name for an inn.
        - with: Scarecrow
          say: It would then be impossible to tell you apart.
        - with: Collection Plate
          say: It would be a collection of one hat.
        - with: Washing Line
          say: That is a place for washing. It is not your place.
        - say: You have nowhere to hang it. You never have had.
      give:
        - with: Mr Dunnock
          if:
            not:
              flag: ticket found
          say: '"Very nice, sir. I should examine the band, if I were you."'
        - say: You raise it politely, and put it back.
      wear: You settle it more firmly.
      doff:
        - if:
            at: Number Seven
          say: You stand with it in your hand, next to the peg.
        - say: You hold it for a while. Having nowhere to put it, you put it back on.
      drop:
        - if:
            at: Number Seven
          say: Not on the floor, and not on the chair. Not here.
        - say: You have never found the right place to put it down.

  Bus Ticket:
    description: &ticket >-
      "County Town to Little Erring, 19 miles." You asked for a return, but the
      conductor has given you a single.
    actions:
      read: *ticket
      give: &show-ticket
        - with: Mr Dunnock
          if:
            flag: sign hung
          move:
            Bus Ticket: nowhere
            Pint: inventory
          set: inn
          say: >-
            "Nineteen miles!" Mr Dunnock pins the ticket over the bar and draws you
            a pint with shaking hands. "On the house. On the inn!" You tick the Inn.
            "Make free of the cellar, sir. There's barley down there, if you should
            want any."
        - with: Mr Dunnock
          say: >-
            "That's a traveller's ticket, all right," he says wistfully. "But I
            daren't serve you till my sign's up. Show me again then."
        - say: Nobody here needs to know how far you have come.
      use: *show-ticket

  # The road and the ford

  Timetable:
    description: &timetable >-
      One bus a day. Underneath, the company explains that it put a stop here
      because the map showed a village, and can't be blamed if people got off.
    fixed: true
    listed: false
    actions:
      read: *timetable

  Geraniums:
    description: Red, healthy and, according to your office, imaginary.
    words: [tub, flowers]
    fixed: true
    listed: false
    actions:
      take: You could hardly hand them in at the office.
      water: Somebody has seen to that, which is what worries you.

  Shelter:
    description: Three sides and a roof, and the first thing ever built here.
    words: [bus shelter, bus stop, stop]
    fixed: true
    listed: false

  Bus:
    description: It has gone, conductor and all. He did not seem to expect to see you again.
    words: [conductor]
    fixed: true
    listed: false
    actions:
      talk: The bus has gone, and taken the conductor with it.

  Smoke:
    description: For a printing error, it smells remarkably like somebody's dinner.
    words: [chimneys, chimney, village]
    fixed: true
    listed: false
    leads: north

  Verge:
    description: Grass, as promised, and an old road going west through it.
    words: [grass, old road, field]
    fixed: true
    listed: false
    leads: west

  Milestone:
    description: &milestone >-
      It once named the next village. The letters are too worn to see, though your
      fingertips can just feel them, like those on an old church brass.
    words: [stone, letters, inscription]
    fixed: true
    listed: false
    actions:
      read: *milestone
      rub: &brass-rubbing
        - if:
            has: Tracing Paper
          move: *rubbed
          say: *rubbing
        - if: *traced
          say: *rubbed-once
        - say: A rubbing would bring the letters out. You have the pencil, but no thin paper.
        - with: Map
          if: *traced
          say: *rubbed-once
        - with: Map
          say: The map is mounted on linen, and far too thick. You need thin paper.
      use: *brass-rubbing
      clean: It is clean enough. The letters are worn, and want bringing out some other way.

  Cow Parsley:
    description: Between them, the grass and the cow parsley have nearly finished with the road.
    words: [grass, old road]
    fixed: true
    listed: false
    actions:
      take: It would only drop on your suit.

  Depth Post:
    description:
      - if:
          flag: ford
        say: It is marked up to six feet, and is making the most of four inches.
      - say: It is marked up to six feet. A snail has got as far as two.
    words: [snail]
    fixed: true
    listed: false
    actions:
      take: The post is needed here, and the snail has worked too hard to start again.

  Stream:
    description:
      - if:
          flag: ford
        say: A road with water over it, as per regulations.
      - say: Dry as a biscuit. Something to the west must be holding the water back.
    words: [ford, water, bed, dust, lane, dry bed, path]
    fixed: true
    listed: false
    leads: west

  Stepping Stones:
    description:
      - if:
          flag: ford
        say: Five flat stones, back in work.
      - say: Five flat stones. People still use them, to keep in practice.
    words: [stone]
    fixed: true
    listed: false
    leads: north

  Sluice:
    description:
      - if:
          flag: ford
        say: Wide open, and the handle has jammed on for good.
      - say: >-
          An oak gate, raised by turning a square iron spindle. There is no handle
          on the spindle, only a smear of yellow soap.
    words: [sluice gate, gate, spindle, oak gate, jammed handle, smear of yellow soap]
    fixed: true
    listed: false
    actions:
      open: &open-sluice
        - if:
            has: Handle
          move:
            Handle: nowhere
          set: ford
          say: &flood >-
            The handle fits the spindle. You wind, the gate groans up, and the whole
            pond leaves for the east, lowering the ducks as it goes. From the lane
            comes the sound of a road with water over it. You tick the Ford.
        - if:
            flag: ford
          say: &wide-open It is as open as it will go.
        # Unless the handle is in hand, "handle" and "spindle" both mean this.
        - with: Sluice
          if:
            flag: ford
          say: *wide-open
        - with: Sluice
          say: Your fingers slip on the square spindle. It needs a handle.
      turn: *open-sluice
      push: *open-sluice
      use: *open-sluice
      close: The stream has been shut in long enough.
      take:
        - if:
            flag: ford
          say: The handle has jammed on, and the rest belongs to the River Board.
        - say: It belongs to the River Board, and has no handle to take it by.

  Pond:
    description:
      - if:
          flag: ford
          in:
            Inn Sign: Pond Bed
        say: Deep mud, and a job for boots. A painted board is lying out in the middle.
      - if:
          flag: ford
        say: Mud, with your footprints in it.
      - say: Deep and green. Something square and painted glimmers on the bottom.
    words: [water, mud, stream, dry bed, painted board, sunken sign, bank]
    fixed: true
    listed: false
    leads: west
    actions:
      open: *open-sluice
      swim:
        - if:
            flag: ford
          say: There is nothing left to swim in. The mud is to the west, for those with boots.
        - say: The Survey does not swim. It arranges for the water to be taken away.
      take: Nothing in the pond can be reached from the bank.
      drink: Not after the ducks.

  Ducks:
    description:
      - if:
          flag: ford
        say: They are composing a letter to your superiors.
      - say: They are not on the map, and are keeping quiet about it.
    words: [duck]
    fixed: true
    listed: false
    actions:
      talk: They refer you to the goose.
      give: They do not accept gifts from officials.
      take: They move just out of your jurisdiction.

  Cricket Balls:
    description: Thirty-one cricket balls. With only six players, nobody can be spared to field.
    words: [ball]
    fixed: true
    listed: false
    actions:
      take: It would only be hit back in.

  Mud:
    description: It comes to within an inch of the top of your boots, and is biding its time.
    words: [boots, boot, pond, bank]
    fixed: true
    listed: false
    actions:
      push: There is no need to wrestle with the mud. What is worth having, you can simply take.

  Inn Sign:
    description: &sign >-
      THE WILD GOOSE, painted from life by somebody who was running at the time.
      It has two hooks along the top.
    words: [sign, board, painted board, wild goose]
    actions:
      read: *sign
      use:
        - with: Bracket
          move:
            Inn Sign: nowhere
          set: sign hung
          say: >-
            You hook the sign on to the bracket. A face appears at the taproom
            window, and you hear somebody run to get behind the bar.
        - say: It belongs outside the inn, where people can see it.
      give:
        - with: Mr Dunnock
          say: '"That''s her! Hang her on the bracket, sir, out in the yard. I can''t look."'

  # The green and the post office

  Bunting:
    description: &bunting >-
      It has been kept in a drawer for many years. The other side says PLEASE
      RECONSIDER.
    words: [strip, banner]
    fixed: true
    listed: false
    actions:
      read: *bunting
      take: They have been saving it for you, but not to keep.

  Village Green:
    description: >-
      Three sides of mown grass, with a post office, an inn and a telephone box to
      hold down the corners.
    words: [green, grass, triangle, post office, inn, telephone box]
    fixed: true
    listed: false

  Telephone:
    description:
      - if:
          flag: refunded
        say: Black and heavy, and fourpence the poorer.
      - say: Black and heavy. Somebody has put money in and never got through.
    words: [phone, receiver, telephone box, dust, cup]
    fixed: true
    listed: false
    actions:
      ring:
        - about: ["999", police]
          say: The police say that they will come as soon as you are somewhere.
        - say: &operator The operator says that there is no such place as the one you are calling from.
      use: *operator
      take: &receiver You lift the receiver. The operator says that there is no such place.
      open: *receiver

  Notice:
    description: &notice >-
      "When your party answers, press Button A. If there is no reply, press Button
      B and your money will be returned."
    words: [framed notice, frame]
    fixed: true
    listed: false
    actions:
      read: *notice

  Button A:
    description: For callers who have got through. It is as good as new.
    fixed: true
    listed: false
    actions:
      push: &button-a Nobody has answered, so nothing happens.
      use: *button-a

  Button B:
    description: No child in the country can pass one without trying it.
    fixed: true
    listed: false
    actions:
      push: &button-b
        - if:
            not:
              flag: refunded
          move:
            Pennies: inventory
          set: refunded
          say: Four pennies clatter into the cup. You pocket them, and feel nine years old.
        - say: Nothing more. It never does work twice.
      use: *button-b

  Pennies:
    description: Four big brown pennies. They make a fine, carrying chink.
    words: [penny, coins, coin, money, fourpence, change]
    actions:
      use: &spend
        - with: Collection Plate
          move:
            Pennies: nowhere
          set: vicar awake
          say: &collection >-
            The pennies ring in the plate. "...and of thine own have we given thee,"
            says the Vicar, on his feet before his eyes are open. "Oh! The Survey.
            You'll want the tower." He moves his chair.
        - with: Vicar
          say: His hand stays shut. There is a proper place for money in a church.
        - with: Mr Dunnock
          say: '"Put that away, sir. If ever I can serve you, it''s on the house."'
        - with: Mrs Tapp
          say: '"Keep it for the collection, dear. It''s all that gets the Vicar up."'
        - with: Telephone
          say: You try to think of somebody who would like you to ring, and keep the pennies.
        - say: There is nothing to spend them on here.
      give: *spend
      drop:
        if:
          at: Nave
        move:
          Pennies: nowhere
        set: vicar awake
        say: *collection

  Mrs Tapp:
    description: >-
      The postmistress, small and brisk, with her sleeves rolled. She has
      delivered to six addresses for years and dusts the seventh.
    words: [postmistress, woman, mrs. tapp, sleeves]
    fixed: true
    listed: false
    proper: true
    person: she
    actions:
      talk:
        - about: &waterworks [ford, stream, water, sluice, pond, handle, mangle, soap]
          if:
            flag: ford
          say: '"Running lovely, dear. I''d forgotten the noise. I shall wring by hand."'
        - about: *waterworks
          if:
            flag: mangled
          say: >-
            "That handle belongs on the sluice, dear, west of the ford. Don't say
            who had it."
        - about: *waterworks
          say: >-
            "I borrowed the sluice handle for my mangle, one dry summer, and it's
            been a dry summer ever since. Turn my sheets through and it's yours."
        - about: [mill, windmill, sails]
          if:
            not:
              flag: sails dressed
          say: >-
            "The mill's past the church, dear, without a stitch on its four sails.
            And here's me with four sheets, and no room on the line."
        - about: &laundry [sheets, sheet, washing, line, mill, windmill, sails]
          if:
            flag: mill turning
          say: '"I can see my sheets going round from the step. They''ve never had such an outing."'
        - about: *laundry
          if:
            flag: sails dressed
          say: '"I can see my sheets from the step. They''ll dry best facing the wind."'
        - about: *laundry
          say: >-
            "The line's full, so hang those sheets anywhere they'll catch the wind.
            There's four. It's breezy up at the mill."
        - about: [wind, weather, shirts]
          say: '"Look at my washing, dear. Whichever way it points, the wind''s from the other."'
        - about: &clergy [vicar, church, tower, collection, plate]
          if:
            flag: vicar awake
          say: '"The Vicar''s awake, is he? And it only a weekday."'
        - about: *clergy
          say: >-
            "The Vicar sleeps against the tower door, and thunder won't wake him. But
            he's never yet slept through the collection."
        - about: &cash [money, pennies, coins, telephone, phone, box, button]
          if:
            flag: refunded
          say: '"Finders keepers, dear. Though the church is always glad of it."'
        - about: *cash
          say: >-
            "The Major tried to ring the War Office on Tuesday, and I don't believe
            he ever got his fourpence back."
        - about: &schooling [spire, wren, school, cap, question, answer, road, milestone]
          if:
            flag: answered
          say: '"Wren''s top of the class, I hear. That cap always did look like part of a church."'
        - about: [spire, cap]
          say: >-
            "We never ran to a spire, dear. The only pointed thing in the village is
            the cap on my granddaughter Wren, up at the school."
        - about: *schooling
          say: >-
            "Wren's my granddaughter. She's taught by post, and has kept herself in
            till she knows where the old road goes. It'll be on the milestone."
        - about: &licence [inn, sign, dunnock, landlord]
          if:
            flag: sign hung
          say: '"Mr Dunnock''s been smiling, poor man. He hasn''t the muscles for it."'
        - about: *licence
          if:
            has: Inn Sign
          say: &dripping '"That sign goes on the bracket in the inn yard, dear. It''s dripping on my floor."'
        - about: *licence
          say: '"Mr Dunnock''s sign blew into the pond, poor man, the night before he opened."'
        - about: &war [battle, major, pell, goose]
          if:
            flag: battle
          say: '"I heard the battle from here. I''ve sent a telegram to the Major''s sister."'
        - about: *war
          say: >-
            "The Major needs a drink and an enemy. That goose would do, and she'd
            follow a bag of meal to Moscow."
        - about: [paper, rubbing]
          say: >-
            "Nothing thinner than a postal order here, dear. Wren has tracing paper,
            at the school."
        - about: [boots, wellingtons, wellies, mud, scarecrow]
          if:
            not:
              flag: booted
          say: '"Try the scarecrow, dear, on the allotments. He never goes anywhere."'
        - about: [barley, meal, grain, flour]
          say: >-
            "Mr Dunnock keeps barley in his cellar. It's meal once it's been through
            the mill."
        - about: [bus, ticket, hat]
          say: '"One a day, dear. Don''t lose your ticket. My late husband kept his in his hat."'
        - about: &population [population, pop, seven, "7", seventh, cottage, people, amory, speck]
          say: >-
            "Leave the counting to Miss Amory, dear. She's beyond the orchard. The
            way's on your map, if your eyes are good enough."
        - about: [pilchards, stamps, string, sweets, bull's-eyes, bull's-eye, shop]
          say: &influence '"Not while you''re inspecting us, dear. It would look like influence."'
        - about: [village, erring, map, survey, herself]
          say: >-
            "I got off the bus in 1921, because it said there was a post office.
            There wasn't, and I could see that somebody would have to."
        - if:
            not:
              flag: mangled
          say: >-
            "You'll be the Survey. We've done our best to be like the map, dear, but
            things have slipped, and if you strike us out they'll stop the bus."
            She looks you over. "You've kind arms. You might start by turning my
            mangle. And ask me about anything; I've read everyone's post."
        - if:
            not:
              flag: ford
          say: '"That handle came off the sluice, you know. West of the ford."'
        - if:
            has: Inn Sign
          say: *dripping
        - if:
            flag: sign hung
            not:
              flag: inn
          say: '"Now Mr Dunnock only wants a traveller, dear. Have you still got your bus ticket?"'
        - if:
            not:
              flag: inn
          say: >-
            "Mr Dunnock next. His sign's in the pond, and the scarecrow has boots
            he's not using."
        - if:
            not:
              flag: mill
          say: '"The mill wants cloth on its sails, its face to the wind, and something to grind."'
        - if:
            not:
              flag: battle
          say: '"The Major needs a drink, an enemy and a bang. Don''t we all."'
        - if:
            not:
              flag: spire
          say: '"Only the spire now. Have you seen what our Wren has on her head?"'
        - say: '"You''ll be wanting Miss Amory, beyond the orchard. Take a close look at your map."'

  Shelves:
    description: The pilchards are for display. If they were sold there would be no grocery side.
    words: [stamps, string, bull's-eyes, bulls-eyes, bulls-eye, tin, pilchards, shelf, sweets, shop]
    fixed: true
    listed: false
    actions:
      buy: *influence
      take: *influence
      eat: *influence

  Counter:
    description: >-
      Post at one end and grocery at the other. Mrs Tapp changes her voice halfway
      along.
    fixed: true
    listed: false

  Mangle:
    description:
      - if:
          flag: mangled
        say: Two rollers and a bare square spindle.
      - say: >-
          Four sheets are halfway through the rollers. One good turn would finish
          them. The handle is too big for it, and is stamped RIVER BOARD.
    words: [rollers, wringer, crank, mangle handle, wet sheets, roller]
    fixed: true
    listed: false
    actions:
      turn: &mangling
        - if:
            not:
              flag: mangled
          move:
            Handle: inventory
            Sheets: inventory
          set: mangled
          say: >-
            You wind until four sheets fold themselves over your arm, and then the
            handle comes off in your hand. "Keep it!" calls Mrs Tapp. "And hang
            those somewhere they'll catch the wind!"
        - say: There is nothing left to mangle, and nothing to mangle it with.
      use: *mangling
      push: *mangling
      take:
        if:
          not:
            flag: mangled
        say: With the sheets in the rollers, nothing will budge. You could turn them through.

  Soap:
    description: >-
      A yellow bar as big as a brick. The steam and the flagstones are mostly made
      of it.
    words: [yellow soap, steam, flagstones, floor]
    fixed: true
    listed: false
    actions:
      take: It shoots out of your hand and goes back where it was.

  Distant Washing:
    description: Through the door you can see shirts on a line, all blowing away from you to the east.
    words: [shirts, line]
    fixed: true
    listed: false
    actions:
      take: It is out in the drying yard, and is the Vicar's.

  Handle:
    description: An iron crank with a square socket, stamped RIVER BOARD.
    words: [crank, iron handle]
    actions:
      use: &winding
        - &wound
          with: Sluice
          move:
            Handle: nowhere
          set: ford
          say: *flood
        - with: Mangle
          say: It has done its time there. The River Board meant it for something wetter.
        - say: Nothing here has a square spindle for it.
      give:
        with: Mrs Tapp
        say: '"It''s not mine, dear, it''s the sluice''s. West of the ford."'
      turn: *winding
      # `open` and `unlock` are standard verbs, which need their item only within reach.
      open:
        <<: *wound
        if:
          has: Handle

  Sheets:
    description: Four long, strong linen sheets, with tapes at the corners. They need an airing.
    words: [sheet, bedsheets, linen, cloth, laundry]
    actions:
      use:
        - with: Sails
          move:
            Sheets: nowhere
          set: sails dressed
          say: >-
            You tie a sheet to each sail, hauling the next one down as you go. The
            mill looks as if it has just got up.
        - with: Washing Line
          say: There is not an inch to spare. They will have to catch the wind somewhere else.
        - with: Milestone
          say: Far too thick to take a rubbing on, and Mrs Tapp would know.
        - say: There is nowhere here that would air four sheets at once.
      give:
        with: Mrs Tapp
        say: '"Not till they''re aired, dear. Try up at the mill."'
      wear: The village has enough trouble being believed in, without a ghost.
      fold: They are folded, but still damp. They need hanging somewhere windy.
      clean: Mrs Tapp has done that part. They only need airing.

  Washing Line:
    description: >-
      The shirts point east as steadily as a signpost. The wind has been coming
      from the opposite quarter all day.
    words: [shirts, shirt, wind, clothes line]
    fixed: true
    listed: false
    actions:
      take: They are the Vicar's, and are busy showing which way the wind blows.

  # The inn

  Bracket:
    description: &bracket
      - if:
          flag: sign hung
        say: THE WILD GOOSE. It is a sign, and displayed, within the meaning of the rules.
      - say: Wrought iron, with two rings for a sign to hang from.
    words: [rings, wild goose sign]
    fixed: true
    listed: false
    actions:
      read: *bracket
      take: Whatever is up there is meant to stay up.
      use:
        - if:
            flag: sign hung
          say: &stay-up The sign is up, and had better stay up.
        - if:
            has: Inn Sign
          say: It is waiting for you to hang the sign on it.
        # Unless the sign is in hand, "sign" and "bracket" both mean this.
        - with: Bracket
          if:
            flag: sign hung
          say: *stay-up
        - with: Bracket
          say: You have no sign to hang. The landlord may know where it went.

  Inn Door:
    description: Beyond it, to the west, is the taproom. The step has been scrubbed thin.
    words: [inn, pub, door, house, window, wall, cobbles]
    fixed: true
    listed: false
    leads: west
    actions:
      open: It is on the latch. Go west.
      knock: '"It''s open!" calls a voice, without much hope.'

  Barrel:
    description:
      - if:
          flag: daylight
        say: Still bunged tight on its beer, it has found a place where it is in nobody's light.
      - say: >-
          It is bunged tight, and full of beer by the sound. Too heavy to lift, but
          it is, after all, round.
    words: [keg, cask]
    fixed: true
    listed: false
    actions:
      push: &rolling
        - if:
            not:
              flag: daylight
          set: daylight
          say: >-
            You tip the barrel and roll it clear, then throw back the flap. Daylight
            drops into the cellar.
        - say: It is well enough where it is.
      turn: *rolling
      use: *rolling
      open: It is bunged tight and too heavy to lift, but it might roll.
      take: It is too heavy to carry, though it might be pushed.
      knock: It sounds full, and rocks a little.

  Flap:
    description:
      - if:
          flag: daylight
        say: Open. It will let in light, but not a surveyor; you must use the taproom steps.
      - say: A square wooden hatch over the cellar, with a barrel standing on it.
    words: [hatch, cellar flap, trap door, wooden flap]
    fixed: true
    listed: false
    leads: down
    actions:
      open:
        - if:
            flag: daylight
          say: It is open already.
        - say: Not with the barrel on it.
      close:
        - if:
            flag: daylight
          say: The cellar needs the light.
        - say: It is shut, with a barrel on top to make sure.

  Mr Dunnock:
    description:
      - if:
          flag: inn
        say: A long man in a spotless apron, slowly getting the hang of being happy.
      - say: A long, mournful man in a spotless apron. He has been ready to open since 1934.
    words: [landlord, barman, innkeeper, man, mr. dunnock, apron]
    fixed: true
    listed: false
    proper: true
    person: he
    actions:
      talk:
        - about: [sign, bracket, pond]
          if:
            has: Inn Sign
          say: &found-her '"You''ve found her! Hang her on the bracket, sir, out in the yard."'
        - about: [sign, bracket, pond]
          if:
            flag: ford
            not:
              flag: sign hung
          say: >-
            "Out in the mud, sir, now the water's gone. It's a job for the
            scarecrow's boots."
        - about: [sign, bracket, pond]
          if:
            not:
              flag: sign hung
          say: >-
            "In the pond, sir. You'd have to let the water out, and then you'd want
            the boots off the scarecrow."
        - about: [boots, wellingtons, wellies, mud, scarecrow]
          if:
            not:
              flag: booted
          say: '"The scarecrow has the only pair, sir. On the allotments, off Church Lane."'
        - about: [traveller, travellers, proof, ticket, bus, hat]
          if:
            not:
              flag: inn
          say: >-
            "Three miles or more makes a traveller. Show me a bus ticket. Most
            gentlemen keep it in their hat."
        - about: [beer, pint, drink, ale]
          if:
            flag: sign hung
            not:
              flag: inn
          say: '"Just show me a bus ticket, sir, and I''ll pour it with pride."'
        - about: [beer, pint, drink, ale]
          if:
            not:
              flag: inn
          say: '"Get my sign up and show me a bus ticket, sir, and I''ll pour it with pride."'
        - about: [beer, pint, drink, ale]
          say: '"One''s the rule for the Survey, sir. It''d make a hero of anybody."'
        - about: [cellar, barley, grain]
          if:
            flag: [daylight, inn]
          say: '"Take all the barley you want, sir. It''s only ever been waiting for a mill."'
        - about: [cellar, dark, light, lamp, barrel, flap, barley, grain]
          say: >-
            "There's barley down there, but no lamp. I go by the light from the yard
            flap, when I haven't stood a barrel on it."
        - about: &soldiering [major, pell, battle]
          if:
            flag: major willing
          say: '"My beer did that, sir. I shall put up a plaque."'
        - about: *soldiering
          say: '"The Major''s a lion, after one pint. Only he won''t come in and ask for it."'
        - about: [tankard, tankards, tissue, paper]
          say: '"The new one? That''s spoken for, sir. We don''t know who by."'
        - about: &watercourse [stream, ford, water, sluice, handle]
          if:
            flag: ford
          say: '"I can hear it from the bar, sir. It makes a man thirsty, I hope."'
        - about: *watercourse
          say: '"Shut up in the pond, sir, since the sluice lost its handle. Ask Mrs Tapp."'
        - about: [mill, windmill, sails, spire, church, vicar, wren, school, milestone, tapp]
          say: '"I don''t get out, sir, in case somebody comes. Mrs Tapp hears everything."'
        - about: [village, erring, map, survey, himself]
          say: '"The map said Inn, sir, and I''d always wanted one. Nobody mentioned customers."'
        - about: [sign, bracket]
          say: '"I keep going out to look at her, sir."'
        - about: [goose]
          say: '"Sat for the sign, sir. I still have the mark. Mad for barley meal, she is."'
        - about: *population
          say: '"I never count, sir. It only upsets me. That''s Miss Amory''s department."'
        - if:
            has: Inn Sign
          say: *found-her
        - if:
            not:
              flag: sign hung
          say: >-
            "I can't serve you, sir. With no sign up I'm just a man with a lot of
            beer. It blew into the pond, and I've not had the heart or the boots."
        - if:
            not:
              flag: inn
          say: >-
            "The sign's up! Now I've only to serve a traveller. Can you show me
            you've come three miles, sir? A bus ticket would do. Most gentlemen keep
            it in their hat."
        - if:
            not:
              flag: major willing
          say: '"If you can''t drink that on duty, sir, I know a Major who could."'
        - say: '"Twenty-four years," he says happily, "and then a rush."'

  Tankards:
    description: >-
      One for each inhabitant, the lemonade glass being Wren's. And one over, which
      has never been out of its tissue paper.
    words: [tankard, lemonade glass, tissue, tissue paper, new tankard, wrapped tankard]
    fixed: true
    listed: false
    actions:
      take: '"Not the new one, sir, nor its paper. If it''s paper you want, try the school."'
      open: '"Not yet, sir. We''ll know when."'

  Beer Pump:
    description: Polished nearly through.
    words: [pint of beer, ale, drink]
    fixed: true
    listed: false
    actions:
      buy: &ordering
        - if:
            flag: inn
          say: '"One''s the rule for the Survey, sir."'
        - if:
            flag: sign hung
          say: '"Gladly, sir, once you show me you''re a traveller. A bus ticket would do."'
        - say: '"Not till my sign''s up, sir. It''s more than my licence is worth, if I had one."'
      drink: *ordering
      push: '"I''ll do that, sir, if you don''t mind. I''ve practised."'

  Bar:
    description: Mahogany, without a ring on it. At the end, steps go down to the cellar.
    words: [counter]
    fixed: true
    listed: false

  Cellar Steps:
    description: Stone, and hollowed in the middle as if they had been used.
    words: [stairs]
    fixed: true
    listed: false
    leads: [down, up]

  Pint:
    description: A pint of Dunnock's Best. It smells like courage.
    words: [beer, ale, bitter, drink]
    actions:
      give: &treat
        - with: Major Pell
          move:
            Pint: nowhere
          set: major willing
          say: >-
            The Major drinks it off without breathing. Colour climbs his face like a
            flag going up. "By God," he says, "I could fight anything. Anything up
            to about so high."
        - with: Vicar
          say: He is quite restful enough.
        - with: Goose
          say: She is a fighting drunk, and a fighting sober. It would be wasted.
        - say: Nobody here is short of courage.
      use: *treat
      drink: Not on duty. Besides, somebody in this village may need it more.

  Casks:
    description: Twenty-four years of Dunnock's Best, in order.
    words: [cask, barrels, beer]
    fixed: true
    listed: false
    actions:
      take: The rules say nothing about a surveyor who has drunk a cask.
      drink: Not on duty.
      open: That is for Mr Dunnock to do, one customer at a time.

  Daylight:
    description: It comes in by the flap, as the barrels do. You must go up by the steps.
    words: [light, flap, hatch]
    fixed: true
    listed: false

  Spider:
    description: It has never been surveyed before.
    fixed: true
    listed: false
    actions:
      take: It is needed here.
      talk: It has nothing to declare.

  Barley:
    description: A small sack of whole grain, as hard as shot. It wants grinding.
    words: [sack, grain, corn]
    actions:
      use: &grinding
        - with: Hopper
          if:
            flag: mill turning
          move: &ground
            Barley: nowhere
            Bag of Meal: inventory
          set: mill
          say: &milling >-
            You tip in the barley. The stones clear their throats, and warm meal
            comes down the chute into a paper bag that has been waiting there for
            years. You take the bag, and tick the Windmill.
        - with: Hopper
          say: The stones are standing still. Get the sails going first.
        - with: Goose
          say: &too-hard She tries one grain and spits it at you. She takes her barley ground.
        - say: It will take a mill to do anything with this.
      grind: *grinding
      drop:
        if:
          at: Mill Floor
          flag: mill turning
        move: *ground
        set: mill
        say: *milling
      give:
        with: Goose
        say: *too-hard
      eat: You would break a tooth. It wants grinding.
      open: It is barley all the way down, and wants grinding.

  # The school and the church

  Kink:
    description: It is on the map, so they built it.
    words: [lane]
    fixed: true
    listed: false

  Schoolhouse:
    description: One room, to the west, with a door marked GIRLS. There has been no call for another.
    words: [school, school door]
    fixed: true
    listed: false
    leads: west
    actions:
      open: It is not locked. Go west.
      knock: '"Come in," calls a small, stern voice from the west.'

  Wren:
    description:
      - if:
          flag: answered
        say: Top of the class, and bearing it modestly.
      - say: >-
          As the only pupil, she has to be both top and bottom of the class. Today
          it is bottom.
    words: [girl, child, pupil]
    fixed: true
    listed: false
    proper: true
    person: she
    actions:
      talk:
        - about: [much amiss, amiss, much amiss 4]
          known:
            has: Rubbing
          if:
            not:
              flag: answered
          move: &promoted
            Tall Cap: nowhere
            Rubbing: nowhere
            Dunce's Cap: inventory
          set: answered
          say: &promotion >-
            "Much Amiss!" Wren chalks it up, marks it right and shakes her own hand.
            She presents you with the dunce's cap. "It isn't a comment," she says.
        - about: [answer, rubbing, milestone, road]
          if:
            has: Rubbing
            not:
              flag: answered
          move: *promoted
          set: answered
          say: *promotion
        - about: [cap, hat, dunce, spire]
          if:
            not:
              flag: answered
          say: '"You can have it when I know the answer. I don''t make the rules. Well, I do."'
        - about: [question, answer, blackboard, road, milestone, stone, rubbing, paper]
          if:
            not:
              flag: answered
          say: >-
            "It's on the milestone, west of the bus stop, but it's worn flat and I'm
            not allowed past the ford. We did brass rubbing last term. You can have
            my tracing paper."
        - about: [question, answer, blackboard, road, milestone, stone, rubbing, paper, amiss]
          say: '"Much Amiss," says Wren. "I should have thought everybody knew that."'
        - about: [vicar, money, pennies, telephone, phone, button]
          say: >-
            "He wakes up if you put money in the plate. I get mine from Button B."
        - about: [bang, bag, battle, noise]
          say: '"You blow up a paper bag and burst it. I thought you''d been to school."'
        - about: [wind, mill, windmill]
          say: '"A wind is named for where it comes from. Washing points where it''s going."'
        - about: *population
          say: >-
            "Gran, me, the Vicar, the Major, Mr Dunnock and Miss Amory. I've checked
            it twice. You can't count the goose."
        - about: [tapp, gran, village, erring, school, teacher, herself]
          say: '"I live with Gran and I''m taught by post. I was born here, so I''m fictional."'
        - about: [ford, stream, sluice, pond, inn, sign, dunnock, major, goose]
          say: '"We haven''t done that yet," says Wren. "Ask Gran, at the post office."'
        - if:
            not:
              flag: answered
          say: >-
            Wren shakes her head, carefully, because of the cap. "I'm keeping myself
            in till somebody tells me what village the old road goes to. It's on the
            milestone, if you can read it."
        - if:
            not:
              flag: spire
          say: '"It''s a cone," says Wren. "It tapers. I''d put it somewhere high, if I were you."'
        - say: '"I''m in the Church of England now," says Wren. "Architecturally."'

  Blackboard:
    description: &blackboard
      - if:
          flag: answered
        say: MUCH AMISS. Ten out of ten. See me.
      - say: >-
          GEOGRAPHY. To what village does the old road lead? (Nobody is to leave
          until this is answered.)
    words: [board, question, chalk]
    fixed: true
    listed: false
    actions:
      read: *blackboard
      write:
        - if:
            flag: answered
          say: It has been marked, and is not to be touched.
        - about: [much amiss, amiss]
          say: &own-chalk '"Don''t write it, tell me," says Wren. "It has to be in my own chalk."'
        - say: *own-chalk
      take: The blackboard and its chalk are for the use of Wren.

  Desk:
    description: Somebody has carved WREN in it, and somebody has written underneath "Who did this?"
    words: [seat, corner, apple]
    fixed: true
    listed: false
    actions:
      open: It holds an apple, which Wren has brought for herself.
      take: The desk is Wren's, and so is the apple in it.

  # The cap on Wren's head is scenery. She hands over its portable twin.
  Tall Cap:
    description: Two feet of stiff white card, tapering to a point. It is almost architectural.
    words: [dunce's cap, dunces cap, dunce cap, cone]
    fixed: true
    listed: false
    actions:
      take: Wren holds it on with both hands. "Not till I know the answer."

  Dunce's Cap:
    description: Two feet of stiff white card, tapering to a point, with a D on it.
    words: [dunces cap, dunce cap, cone, spire, cap]
    actions:
      use:
        - with: Stump
          move:
            Dunce's Cap: nowhere
            Magnifying Glass: inventory
          set: spire
          say: >-
            The cap fits over the stump as if made for it. You tick the Church (with
            spire). "D for Deo," pants the Vicar, who has followed you up. He presses
            his magnifying glass on you. "For the small print. I find it is generally
            where the good news is." He goes back down to his chair.
        - with: Tower
          say: It would have to go on the very top. The stair is inside the church.
        - say: It would look better somewhere high up.
      wear: It fits. You take it off again quickly.
      give:
        - with: Vicar
          if:
            flag: vicar awake
          say: '"The very thing! It only wants to be on top of the tower."'
        - with: Wren
          say: '"No, thank you," says Wren. "I''ve outgrown it."'

  Tracing Paper:
    description: One leaf, thin enough to take the shape of whatever is behind it.
    words: [paper, leaf]
    actions:
      use: &tracing
        - with: Milestone
          move: *rubbed
          say: *rubbing
        - with: Monument
          say: Its letters are perfectly clear already.
        - with: Blackboard
          say: The question is clear enough. It is the answer that is worn, out on the old road.
        - with: Map
          say: Copying this map is the very thing it was drawn to catch.
        - say: There is nothing here worth taking a rubbing of.
      rub: *tracing

  Rubbing:
    description: &rubbing-text White on grey, it says MUCH AMISS 4.
    words: [paper, tracing]
    actions:
      read: *rubbing-text
      rub: *rubbed-once
      give: &show-rubbing
        - with: Wren
          if:
            not:
              flag: answered
          move: *promoted
          set: answered
          say: *promotion
        - with: Wren
          say: '"I know," says Wren. "I''m top."'
        - say: It is Wren who needs to know this.
      use: *show-rubbing

  Tower:
    description:
      - if:
          flag: spire
        say: It is not Salisbury, but it is a spire.
      - say: The money ran out just where the spire should have begun.
    words: [church, spire, flint tower]
    fixed: true
    listed: false
    leads: west
    actions:
      climb: There is a stair inside.

  Church Door:
    description: Oak, and ajar. The nave is through it, to the west.
    words: [door]
    fixed: true
    listed: false
    leads: west
    actions:
      open: It is never shut. Go west.
      knock: It is a church. You may simply go in, to the west.

  Turf:
    description: Not a grave in it. It is the best lawn in the county.
    words: [graves, grave, grass, churchyard]
    fixed: true
    listed: false

  Distant Windmill:
    description:
      - if:
          flag: mill turning
        say: It is going round on its hill to the north, like washing day at sea.
      - say: It stands on its hill to the north, perfectly still.
    words: [mill, sails]
    fixed: true
    listed: false
    leads: north

  Vicar:
    description:
      - if:
          flag: vicar awake
        say: Large, pink and rested, like a man just back from a cruise.
      - say: Deeply asleep, but with one ear turned toward the collection plate.
    words: [clergyman, priest, parson, reverend, man]
    fixed: true
    listed: false
    person: he
    actions:
      talk:
        - if:
            not:
              flag: vicar awake
          say: &snoring >-
            He sleeps on. "...will now be taken," he murmurs, and his hand stirs
            toward the plate.
        - about: [glass, lens, speck, map, print, orchard, hedge, path]
          if:
            not:
              flag: path found
          say: '"Miss Amory draws very small. One wants a magnifying glass, and the map."'
        - about: *population
          say: >-
            "We are six, and we pray weekly for the seventh. Miss Amory says that he
            is bound to be sent."
        - about:
            [ford, stream, sluice, pond, inn, sign, mill, windmill, battle, major, goose, bag, tapp]
          say: '"I leave the things of this world to Mrs Tapp. She has the gift of knowledge."'
        - about: [spire, tower, church, cap]
          if:
            flag: spire
          say: '"Two feet nearer heaven. One feels it in the ears."'
        - about: [graves, churchyard, grave]
          say: '"One can hardly be buried in a place that isn''t there. It keeps us all going."'
        - if:
            has: Dunce's Cap
          say: >-
            "Is that for us? Do take it up. There is a stump that has been waiting
            for years."
        - if:
            not:
              flag: spire
          say: >-
            "I have long believed in things for which there is no evidence, so the
            parish suits me. But we do need a spire. Anything pointed would do. I
            believe they have something of the sort at the school."
        - if:
            flag: path found
          say: '"A footpath! And I had always taken it for a fly. Do call on her."'
        - say: '"Do try the glass on your map. I have always wondered about that speck."'
      wake: &waking
        - if:
            flag: vicar awake
          say: He is as awake as he gets.
        - say: *snoring
      push: *waking

  Collection Plate:
    description:
      - if:
          flag: vicar awake
        say: Fourpence. The Spire Fund has doubled.
      - say: Brass, and empty. Even a penny would make it ring like a bell.
    words: [dish]
    fixed: true
    listed: false
    actions:
      take: You have come to take away the village, not the plate.
      wake: &plate It makes no sound worth hearing unless coins are dropped in it.
      ring: *plate

  Stair Door:
    description: &stair It leads up to the tower, whenever the Vicar is not asleep against it.
    words: [stairs, tower]
    fixed: true
    listed: false
    leads: up
    actions:
      open: *stair

  Pew:
    description: It seats seven. Six of the hassocks are worn.
    words: [hassocks, hassock, sunlight]
    fixed: true
    listed: false
    actions:
      sit: *pew
      take: The pew and its hassocks have been counted.

  Chair:
    description:
      - if:
          flag: vicar awake
        say: It is back on four legs, and hardly knows what to do with them.
      - say: It has two legs on the floor and the Vicar on the rest.
    fixed: true
    listed: false
    actions:
      push: *waking
      take: It is the Vicar's living.
      sit: It is spoken for. There is room in the pew.

  Stump:
    description:
      - if:
          flag: spire
        say: Tall, tapering and on top of a tower. The rules ask no more.
      - say: >-
          The stump in the middle of the roof is about as thick as a child's head.
          Something hollow would sit on it nicely.
    words: [flagpole, pole, roof, tower, top, church, white spire, pointed cap, lead roof]
    fixed: true
    listed: false
    actions:
      take:
        - if:
            flag: spire
          say: It is consecrated now, and stays where it is.
        - say: It is all that the tower has to build on.

  View:
    description: >-
      You count seven chimneys, and six are smoking. One of the six is north of the
      orchard, where no path seems to go.
    words: [village, washing, chimneys]
    fixed: true
    listed: false

  Stair:
    description: Forty steps, all of them down.
    words: [stairs, steps]
    fixed: true
    listed: false
    leads: down

  Magnifying Glass:
    description: The Vicar's, in a horn frame. It would make a good deal of a speck.
    words: [glass, lens, magnifier]
    actions:
      use: &magnifying
        - with: Map
          move:
            Magnifying Glass: nowhere
          set: path found
          say: *magnified
        - with: Hedge
          say: Enormous leaves. Try it on the map.
      read: *magnifying

  # The mill

  Sails:
    description:
      - if:
          flag: mill turning
        say: The mill faces the wind, and the sheets on its sails are drying beautifully.
      - if:
          flag: sails dressed
        say: Well dressed, but the mill must be turned to face the wind.
      - say: >-
          The mill is sound, but its sails are four bare lattices, each about the size
          of a bed. They need cloth on them.
    words: [sail, windmill, mill, lattices, tied sheets]
    fixed: true
    listed: false
    leads: north
    actions:
      turn: &winding-mill
        - if:
            flag: mill turning
          say: It is facing the wind, and best left so.
        - if:
            not:
              flag: sails dressed
          say: It would swing round easily enough, but bare sails won't catch any wind.
        # "north west" also ends in "west", so the wrong answers come first.
        - about: [north, south, northeast, northwest, southeast, southwest]
          say: &sulk You walk it round. The sheets hang and sulk. The wind is not from there.
        - about: [north west, south west, north-west, south-west, north east, south east]
          say: *sulk
        - about: [east, e]
          say: >-
            You walk it round, and the sheets blow flat against the wrong side. That
            is where the wind is going to.
        # The washing that shows the wind can be seen from the mangle.
        - about: [west, w, westward, westwards]
          known:
            flag: mangled
          set: mill turning
          say: >-
            You lean on the tailpole and walk the mill round to the west. The sheets
            fill with four soft thumps, and the sails begin to turn.
        - about: wind
          say: &which-way >-
            To face which way? It must look where the wind comes from, and up here
            the gusts are all round your ears. Washing on a line would tell you. Then
            "turn mill north", or whichever it is.
        - say: *which-way
      push: *winding-mill
      take: The mill needs everything that it has on.
      climb: You would only come round again.

  Tailpole:
    description: A long beam with a cartwheel on the end. It turns the whole mill to face any way you like.
    words: [pole, tail pole, beam, wheel, post, cartwheel]
    fixed: true
    listed: false
    actions:
      turn: *winding-mill
      push: *winding-mill
      use: *winding-mill

  Wind:
    description:
      - if:
          flag: mill turning
        say: It is from the west, and has found work.
      - say: >-
          Up here it comes from all round your ears. Washing on a line would show
          its true direction.
    words: [weather, gusts, breeze, sky]
    fixed: true
    listed: false

  Mill Door:
    description: It is at the top of three steps, to the north.
    words: [door, steps]
    fixed: true
    listed: false
    leads: north
    actions:
      open: It is not locked. Go north.

  Hopper:
    description:
      - if:
          flag: mill
        say: It has ground something, and will never let anybody forget it.
      - say: A wooden funnel takes the grain down to two stones, as clean as plates.
    words: [millstones, millstone, stones, funnel, chute, mill, windmill, dust]
    fixed: true
    listed: false
    actions:
      use:
        - if:
            has: Barley
            flag: mill turning
          move: *ground
          set: mill
          say: *milling
        - if:
            flag: mill
          say: It has done all that the rules require.
        - if:
            flag: mill turning
          say: It only needs some grain to pour in.
        - say: It needs the sails turning, and some grain to pour in.

  Instructions:
    description: &instructions >-
      "1. Put cloth on sails. 2. Turn mill to face where wind is coming FROM. 3.
      Grain in hopper (ask Dunnock). 4. Find out what a miller does."
    words: [beam, note]
    fixed: true
    listed: false
    actions:
      read: *instructions

  Bag of Meal:
    description: >-
      Fresh barley meal, in a stout paper bag. Any farmyard bird would follow the
      smell for miles.
    words: [flour, barley meal, paper bag]
    actions:
      give: &luring
        - &led-away
          with: Goose
          move: &lured
            Bag of Meal: nowhere
            Paper Bag: inventory
            Goose: Long Meadow
          set: goose lured
          say: &trail >-
            The goose's eye changes. You back away west, spilling meal, and she comes
            after you like a vacuum cleaner. The last of it runs out at the Major's
            feet, leaving you the empty bag.
          go: Long Meadow
        - with: Major Pell
          say: '"Rations? Good. But take them to the enemy, and see if she''ll follow you back."'
        - say: Nobody here is hungry enough to follow it anywhere.
      use: *luring
      open:
        - <<: *led-away
          if:
            has: Bag of Meal
        - say: It is barley meal, and you keep it for somebody who would follow it.
      drop:
        if:
          at: Orchard Gate
        move: *lured
        set: goose lured
        say: *trail
        go: Long Meadow
      burst: Not while it is full. Somebody would be glad of that meal.
      eat: It is more the sort of thing that a goose would like.

  # The battle

  Wellingtons:
    description: The scarecrow has stepped out of them. They are your size, and proof against any mud.
    words: [boots, boot, wellies, wellington boots, gumboots]
    # Scenery, so that they can be put on without being picked up first.
    fixed: true
    actions:
      wear: &booting
        move:
          Wellingtons: nowhere
        set: booted
        say: >-
          You evict an earwig and pull them on, and mean to keep them on. You are
          now ready for any amount of mud.
      use: *booting
      take: *booting

  # Once the Wellingtons have gone, "boots" matches a part of these names.
  Feet:
    description:
      - if:
          flag: booted
        say: They are in the scarecrow's boots, and have never been so well housed.
      - say: They are in office shoes, which would not last a yard in mud.
    words: [shoes, borrowed boots, borrowed wellingtons, borrowed wellies]
    fixed: true
    listed: false
    actions:
      wear: &shod
        - if:
            flag: booted
          say: You have the boots on already.
        - say: You have your shoes on. The boots would be better.
      doff: Not while there is mud in the parish.
      take: *shod

  Scarecrow:
    description: It wears a suit very like yours, and looks as if it gets out more.
    words: [suit]
    fixed: true
    listed: false
    actions:
      talk: It is the best conversation you have had with a colleague in years.
      take: It has a post for life.

  Plots:
    description: >-
      The beans are doing well. The empty plot has a blank label, and good soil; you
      catch yourself thinking of leeks.
    words: [plot, beans, allotments, label, soil]
    fixed: true
    listed: false
    actions:
      take: They are somebody else's beans. You would have to grow your own.
      read: The label is blank, so far.
      eat: They are somebody else's beans.
      water: Somebody has done them all, even the empty plot.

  Monument:
    description:
      - if:
          flag: battle
        say: THE BATTLE OF ERRING. Today's date has been added in pencil.
      - say: THE BATTLE OF ERRING, it says, and then there is a space for the date.
    words: [memorial, date]
    fixed: true
    listed: false
    actions:
      read:
        - if:
            flag: battle
          say: "THE BATTLE OF ERRING, and today's date. Underneath, in pencil: PELL."
        - say: THE BATTLE OF ERRING. THEIR NAME LIVETH, ONCE WE KNOW IT.

  Buttercups:
    description:
      - if:
          flag: battle
        say: They fell where they stood.
      - say: They are drawn up in no sort of order.
    words: [field, meadow, flowers, grass]
    fixed: true
    listed: false
    actions:
      take: They are part of the battlefield.

  Major Pell:
    description:
      - if:
          flag: battle
        say: Muddy, pecked and entirely fulfilled.
      - if:
          flag: major willing
        say: He has unbuttoned his umbrella.
      - say: Thirty years in the Pay Corps, and never a cross word. His knees are trembling.
    words: [man, soldier, memoirs, knees]
    fixed: true
    listed: false
    proper: true
    person: he
    actions:
      talk:
        - if:
            flag: battle
          say: >-
            "I drew her on by falling over, you see. Classic manoeuvre. Go and tell
            Miss Amory, beyond the orchard. She always said I had it in me."
        - about: [goose, enemy, side, sides]
          if:
            not:
              flag: goose lured
          say: >-
            "The only power in the district with any fight in it. She won't leave
            that gate except for barley meal, fresh ground."
        - about: [bang, boom, gun, shot, bag, noise]
          if:
            has: Paper Bag
          say: '"It must be a real bang. Blow up that bag of yours, and burst it."'
        - about: [bang, gun, shot, bag, noise]
          say: '"No firearms, I''m afraid. At school we used to manage with a paper bag."'
        - about: [courage, drink, beer, pint, knees, inn]
          if:
            has: Pint
          say: '"Is that Dunnock''s Best? I could take it off your hands."'
        - about: [courage, drink, beer, pint, knees, inn]
          if:
            not:
              flag: major willing
          say: '"A pint would do it. But Dunnock must get his inn in order first."'
        - about: *population
          say: '"We are one under strength. Miss Amory says that reinforcements are expected."'
        - about: [monument, memorial, umbrella]
          say: '"We put up the monument first, and I have the umbrella. It only wants the battle."'
        - about: [ford, stream, sluice, sign, mill, windmill, spire, church, vicar, wren, tapp]
          say: '"Civilian matter. Apply to Mrs Tapp, who runs Intelligence."'
        - if:
            not:
              flag: major willing
          say: >-
            "The map says a battle, so there must be one, and I'm the only soldier.
            Fact is, I can't face it. Not dry. If a man had a pint in him, and an
            enemy in front of him, it might be different."
        - if:
            not:
              flag: goose lured
          say: >-
            "Ready for anything! Bring me that goose. She'll follow barley meal, if
            you can get any ground."
        - say: '"Both sides in position. We only want a bang to start us. What have you got there?"'
      shoo:
        - if:
            flag: battle
          say: '"One war is enough for any man, sir."'
        - about: [battle, fight, duel]
          say: &umpire '"Not you, sir! You''re the umpire. I need a proper enemy."'
        - say: *umpire

  Umbrella:
    description:
      - if:
          flag: battle
        say: It has seen action, and will never shut again.
      - say: Black silk. It is the whole of the village's armament.
    words: [brolly]
    fixed: true
    listed: false
    actions:
      take: '"An officer does not give up his umbrella, sir."'

  Goose:
    description:
      - if:
          flag: battle
        say: Undefeated.
      - if:
          flag: goose lured
        say: She has finished the meal and is looking at the Major as if he were pudding.
      - say: Twenty pounds of ill will. She looks hungry, too.
    words: [bird, enemy]
    fixed: true
    listed: false
    person: she
    actions:
      talk: She hisses. It is her answer to most things except food.
      give:
        - if:
            has: Bag of Meal
          move: *lured
          set: goose lured
          say: *trail
          go: Long Meadow
        - if:
            flag: battle
          say: She has eaten and she has won. She wants for nothing.
        - if:
            flag: goose lured
          say: She has eaten. Now she would like a fight.
        - say: You have nothing that she wants. Barley meal is her weakness.
      shoo: &civilian You are a civilian, and she knows it. Leave the fighting to the army.
      push: *civilian
      take: *civilian

  Paper Bag:
    description: Empty, stout and airtight. You have not had one like it since you were at school.
    words: [empty bag]
    actions:
      burst: &bang
        - if:
            at: Long Meadow
            flag: major willing
          move:
            Paper Bag: nowhere
          set: battle
          say: >-
            You blow up the bag and clap it. BANG. The Major charges with his
            umbrella; the goose goes under it, and turns his flank. The Battle
            of Erring lasts eleven seconds and is a decisive defeat. "Did you see?"
            he cries, from the ground. "Did you see me?" You tick the Battle (site
            of).
        - if:
            at: Long Meadow
          say: >-
            "Not yet!" begs the Major. "It has to be two willing sides, and I'm not.
            Not without a pint in me." You lower the bag.
        - say: It is good for only one bang. Save it for the battlefield.
      use: *bang
      give:
        with: Major Pell
        say: '"No, no. The bang must come from a neutral power. You do it."'

  # The orchard and after

  Gateway:
    description:
      - if:
          flag: goose lured
        say: >-
          Five bars, propped open, with the orchard beyond. She has left a feather
          to keep her place.
      - say: >-
          Five bars, propped open, with the orchard beyond. The gate itself is not
          the difficulty.
    words: [gate, orchard, feather]
    fixed: true
    listed: false
    leads: east
    actions:
      open: It is open already.
      take: Gate and feather are both the property of the goose.

  Green Door:
    description: >-
      The cottage has clean curtains and a swept step, and nobody has ever lived in
      it. The 7 has been polished this morning.
    words: [cottage, number seven, lock, curtains, step, "7"]
    fixed: true
    listed: false
    leads: north
    actions:
      open:
        - if:
            has: Latchkey
          move:
            Latchkey: nowhere
          set: cottage open
          say: &unlocking The key turns as if it knew you, and the green door swings open to the north.
        - if:
            flag: cottage open
          say: It is open. Go north.
        - say: It is locked. Somebody must be keeping the key for the tenant.
      knock: Nobody comes. You have the odd feeling that it is because you are outside.

  Apple Trees:
    description: Each is a lollipop on a stick. It must take a great deal of pruning.
    words: [tree, apples, apple, shadow, orchard, rows]
    fixed: true
    listed: false
    actions:
      take: &apples There are five to a tree, as drawn. One would be missed.
      eat: *apples
      climb: It would spoil the outline.

  Hedge:
    description:
      - if:
          flag: path found
        say: It overlaps itself behind the third tree. You would never have seen it.
      - say: >-
          Thick holly, all the way round. Everything else here is on the map, so the
          way through must be too, however small.
    words: [holly, footpath, path]
    fixed: true
    listed: false
    leads: north
    actions:
      take: It is holly, and takes a little of you instead.

  Kettle:
    description: You can only hear it. Somebody north of the hedge is expecting company.
    fixed: true
    listed: false

  Miss Amory:
    description: >-
      There is ink on her middle finger that has been there since the first war.
      You know her lettering better than your own.
    words: [woman, lady, draughtswoman, ink, finger]
    fixed: true
    listed: false
    proper: true
    person: she
    actions:
      talk:
        - about: [village, erring, map, herself, "1921"]
          say: >-
            "They asked me for a small lie, to catch copyists. I was in a basement,
            and it was February, so I drew everything I wanted. When I retired I came
            to look at the field, and Mrs Tapp asked if I took sugar."
        - about: [battle, major, kink, lane]
          say: '"The battle was a blot. I made the best of it. The kink was a sneeze."'
        - about: [railway, drawing, board]
          say: '"A halt, and perhaps a small viaduct. They will manage."'
        - if:
            not:
              flag: battle
          say: >-
            "I drew this place, and I should be sorry to see it rubbed out. But I
            have been listening all afternoon, and I have not heard a battle. Finish
            the symbols, and then we shall talk about the margin."
        - if:
            not:
              flag: key given
          move: *key-given
          set: key given
          say: *interview
        - say: >-
            "Number Seven, by the orchard gate. If it seems empty, look in the mirror,
            and then at the last of your rules."

  Drawing Board:
    description: She is drawing a small branch railway. "One likes to keep them busy," she says.
    words: [drawing, railway]
    fixed: true
    listed: false

  French Window:
    description: It gives on to the path, and lets in the steadiest light in England.
    words: [north light, path]
    fixed: true
    listed: false
    leads: south

  Tea:
    description: Two cups. Yours has been poured just the way you take it.
    words: [cups, cup, kettle]
    fixed: true
    listed: false
    actions:
      drink: &tea It is the first cup that anybody has made for you since the Coronation.
      take: *tea

  Latchkey:
    description: Brass, and never used. The label says "No. 7".
    words: [key]
    actions:
      unlock: &latch
        - with: Green Door
          if:
            has: Latchkey
          move:
            Latchkey: nowhere
          set: cottage open
          say: *unlocking
        - with: Green Door
          say: You need to pick up the latchkey first.
        - say: It is for the cottage by the orchard gate.
      use: *latch
      open: *latch
      turn: *latch

  Peg:
    description: One wooden peg, at exactly the height of your hand. It would take a hat.
    words: [hook, hat peg, wooden peg]
    fixed: true
    listed: false
    actions:
      use:
        say: *hung
        win: *home

  Mirror:
    description: >-
      There is somebody here after all. He has mud on his knees and meal in his
      eyebrows, and looks happier than you remember. He still has his hat on.
    words: [reflection, looking glass, me, myself, self]
    fixed: true
    listed: false
    actions:
      take: It has only just found somebody to show.

  Armchair:
    description: It has not yet taken anybody's shape, but it is willing to learn.
    words: [chair]
    fixed: true
    listed: false
    actions:
      sit: *armchair

  Fire:
    description: Apple logs, laid fresh every autumn just in case.
    words: [fireplace, logs, hearth]
    fixed: true
    listed: false
    actions:
      light: That is for whoever lives here to do.
      take: The logs have been laid just so, for whoever lives here.

  Window:
    description: Your own looks out on a wall, with a pipe on it.
    words: [apple trees, tree]
    fixed: true
    listed: false
    actions:
      open: It smells of apples. You shut it again, as the place is not yours.

  Front Door:
    description: Green on this side too. The peg is just beside it.
    words: [door]
    fixed: true
    listed: false
    leads: south
    actions:
      open: It is open. Nobody is making you stay.
      close: You leave it ajar. People here will want to call.
