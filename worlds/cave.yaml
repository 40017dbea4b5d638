# The opening of Colossal Cave, retold. This file gives away every puzzle, so
# play first: parlour adventure cave
#
# It shows most of format 2: a door with a key (the Grate), a container (the
# Cage), a light on a timer (the Lamp), states of its own (the Plant), scenery in
# several rooms (the Stream), and rules that watch the world (under `every`).
format: 2
title: Colossal Cave
author: Will Crowther and Don Woods (1977), retold in new words for Parlour
intro: >
  There is a cave under these hills, and five treasures are in the cave. People
  who have been down say that magic works there, and then change the subject.

  Find all five, and leave them in the well house at the end of this road.
start: End of the Road
autolook: true
carry: 7

# The list of verbs in `help` would give away the puzzles.
show:
  verbs: false

verbs:
  release: [free, uncage, let out, set free, let go]
  pour: [empty, spill]
  feed: [give, offer]
  say: [speak, utter, whisper]
  take: [catch, capture, trap, coax, lure]

timers:
  battery:
    turns: 330
    running: true
    while: { is: { Lamp: "on" } }
    deadline: true
    warn:
      100: It strikes you that the lamp has been on for a long time. It has {battery} turns left.
      30: The lamp's battery is failing. It has {battery} turns left, so make them count.
      10: The lamp has only {battery} turns left.
    then:
      lose: >
        The lamp's battery gives out, and there is not another in the county.
        The cave will keep the rest of its secrets.

every:
  # However the bird gets loose in the snake's hall, this is what comes of it.
  - if: { in: { Bird: Hall of the Mountain King }, here: Snake }
    move: { Snake: nowhere }
    score: 5
    say: >
      The bird sees the snake, and goes for it like a thrown dart. It is all over
      in a few seconds. The snake pours itself down a crack and does not come
      back, and the bird settles on the throne to tidy its feathers.
  - if: { at: Debris Room, dark: false }
    set: seen xyzzy
  # Points are given only once, so these need no flags.
  - { if: { in: { Bird: Cage } }, score: 5 }
  - { if: { in: { Nugget: Well House } }, score: 15 }
  - { if: { in: { Diamonds: Well House } }, score: 15 }
  - { if: { in: { Silver: Well House } }, score: 15 }
  - { if: { in: { Jewels: Well House } }, score: 15 }
  - { if: { in: { Eggs: Well House } }, score: 15 }
  - if:
      in:
        Nugget: Well House
        Diamonds: Well House
        Silver: Well House
        Jewels: Well House
        Eggs: Well House
    win: >
      Gold, diamonds, silver, jewels and eggs: all five lie on the wet brick floor,
      throwing spots of light on the rafters. You sit down on the step to wring
      out your socks. Far below, a hollow voice says something that might be
      "Well done."

actions:
  # `known` keeps hints from giving a word before the player has come across it.
  say:
    - about: xyzzy
      known: &seen-xyzzy { flag: seen xyzzy }
      if: { at: Well House }
      say: &blink The world blinks.
      go: Debris Room
    - about: xyzzy
      known: *seen-xyzzy
      if: { at: Debris Room }
      say: *blink
      go: Well House
    - about: plugh
      known: &heard-plugh { flag: heard plugh }
      if: { at: Well House }
      say: *blink
      go: Y2
    - about: plugh
      known: *heard-plugh
      if: { at: Y2 }
      say: *blink
      go: Well House
    - about: [xyzzy, plugh]
      say: >
        The air twitches, and thinks better of it. Such words work only where
        they are found, and in the well house.
    - Nobody answers. There is no magic in those words.
  listen:
    - if: { here: Bird }
      say: The bird is singing something warlike.
    - if: { here: Snake }
      say: The snake is hissing like a slow puncture.
    - &distant-water
      if: { at: Forest }
      say: Water is running over stones, off to the east.
  # As the bird's own verbs, these would make the player pick it up first.
  talk to:
    - &chirp
      if: { here: Bird }
      say: The bird puts its head on one side, and answers with a few bars of a march.
  thank: [*chirp, Your good manners are wasted here.]
  sing: [*chirp]

rooms:
  # Above ground

  End of the Road:
    description: >
      The road gives up here, at the door of a brick well house to the east. A
      stream slips out from under the wall and runs south down a valley. To the
      west the road climbs a hill, and the rest is forest.
    items: [Building, Door, Road, Stream, Trees, Landscape, Sky]
    exits:
      - { to: Well House, way: [east, in], back: [west, out] }
      - { to: Valley, way: [south, downstream, down], back: [north, upstream] }
      - { to: Hill, way: [west, up], back: [east, down] }
      - { to: Forest, way: north, back: south }

  Well House:
    description: >
      One cool brick room, built over a spring. A notice is nailed to the wall,
      and there is plenty of floor to leave treasure on. The door is to the west.
    items: [Keys, Food, Lamp, Bottle, Notice, Floor, Building, Door, Stream]

  Hill:
    description: >
      From the top of the hill you can see forest, and beyond that, forest. The
      road goes back down to the east, and a path leads south into the trees. If
      there is a cave, it will be lower down, where the water goes.
    items: [Road, Trees, Landscape, Sky]
    exits:
      - { to: Forest, way: south }
      - way: west
        else: That way is home, and you have nothing to show for the trip.

  Forest:
    description: >
      Oak and hickory stand about in every direction, all much alike. You can
      hear water in the valley to the east, and a path leads south to the road.
    items: [Trees, Landscape, Sky]
    exits:
      - { to: Valley, way: east, back: west }
      - to: Forest
        way: west
        say: You walk a long way among the trees, and come upon your own footprints.

  Valley:
    description: >
      The stream chatters south over its stones, between banks of fern. The road
      is upstream to the north, and the forest crowds in from the west.
    items: [Stream, Stones, Ferns, Trees, Landscape, Sky]
    exits:
      - { to: Slit, way: [south, downstream, down], back: [north, upstream] }

  Slit:
    description: >
      The whole stream pours into a slit in the rock, like a letter into a
      postbox. Its old bed carries on to the south, dry as a biscuit.
    items: [Narrow Slit, Stream, Streambed, Stones, Trees, Landscape, Sky]
    exits:
      - { to: Hollow, way: [south, downstream], back: [north, upstream] }
      - way: [down, in, crack]
        else: You could get a hand into the slit, but the rest of you must find another way.

  Hollow:
    description:
      - if: { is: { Grate: open } }
        say: >
          The dry streambed from the north ends in a hollow of bare earth. At the
          bottom a steel grate stands open, and cold air comes up from below.
      - say: >
          The dry streambed from the north ends in a hollow of bare earth. At the
          bottom a steel grate is set in concrete, and cold air comes up through it.
    items: [Streambed, Earth, Air, Trees, Landscape, Sky]
    exits:
      - { to: Below the Grate, way: [down, in, cave], back: [up, out], door: Grate }

  # The upper cave

  Below the Grate:
    description: >
      Daylight falls through the grate overhead, and lies in squares on the floor
      of a small chamber. A low crawl leads west, over cobbles.
    items: [Daylight, Cobbles, Rock, Passage]
    exits:
      - { to: Cobble Crawl, way: [west, in], back: [east, out] }

  Cobble Crawl:
    description: >
      You are on hands and knees, and every cobble knows it. The last of the
      daylight comes from the east. To the west the crawl is perfectly black.
    items: [Cage, Daylight, Cobbles, Rock, Passage]
    exits:
      - { to: Debris Room, way: [west, in, dark, darkness], back: [east, out] }

  Debris Room:
    description: >
      Old floods have packed this room with mud and sticks. On the wall, someone
      has chalked a message: "Say XYZZY, and save your knees." The crawl is to the
      east, and a canyon slopes up to the west.
    dark: true
    darkText: &black It is too dark to see a thing. You need a lamp, and it needs to be on.
    items: [Rod, Message, Debris, Rock, Passage]
    exits:
      - { to: Sloping Canyon, way: [west, up], back: [east, down] }

  Sloping Canyon:
    description: >
      The canyon leans to one side, so that you walk with a shoulder on the wall.
      It runs down to the east and up to the west.
    dark: true
    darkText: *black
    items: [Rock, Passage]
    exits:
      - { to: Orange Chamber, way: [west, up], back: [east, down] }

  Orange Chamber:
    description: >
      Orange flowstone hangs down the walls of this tall chamber, like marmalade
      down the side of a jar. Passages lead east and west.
    dark: true
    darkText: *black
    items: [Bird, Flowstone, Rock, Passage]
    exits:
      - { to: Top of the Pit, way: west, back: true }

  Top of the Pit:
    description: >
      The passage from the east ends at a pit, which is breathing out white mist.
      Steep steps have been cut down its side.
    dark: true
    darkText: *black
    items: [Misty Pit, Steps, Mist, Rock, Passage]
    exits:
      - to: Hall of Mists
        way: down
        if: &no-nugget { not: { has: Nugget } }
        else: With the nugget, you would go down those steps head first.

  # The great halls

  Hall of Mists:
    description: >
      A huge hall stretches away to the west, with mist wandering about in it.
      Steep steps lead up to the top of the pit, a broad staircase goes down to
      the north, and there is a low opening to the south.
    dark: true
    darkText: *black
    items: [Steps, Staircase, Mist, Rock, Passage]
    enter: { score: 5 }
    exits:
      - to: Top of the Pit
        way: up
        if: *no-nugget
        else: >
          The steps need both hands, and so does the nugget. It will have to leave
          the cave by some other way, deeper in.
      - { to: Low Room, way: south, back: true }
      - { to: East Bank, way: west, back: true }
      - { to: Hall of the Mountain King, way: [down, north], back: [up, east] }

  Low Room:
    description: >
      The roof is so low that you stand with your head on one side. A note is
      scratched on the wall. The way out is north.
    dark: true
    darkText: *black
    items: [Nugget, Note, Rock, Passage]

  East Bank:
    description:
      - if: &bridged { flag: bridge }
        say: >
          A fissure cuts the hall in two, and a crystal bridge leads west across
          it. A star is carved at the brink. The hall runs back east into the mist.
      - say: >
          A fissure cuts the hall in two, much too wide to jump. Something glitters
          on the far side, to the west. A star is carved at the brink, and the hall
          runs back east into the mist.
    dark: true
    darkText: *black
    items: [Fissure, Carving, Glitter, Mist, Rock, Passage]
    exits:
      - to: West Bank
        way: [west, across, bridge]
        if: *bridged
        else: The fissure is in the way. It would take a bridge.

  West Bank:
    description: >
      This side of the fissure has few footprints. A star is carved at the brink,
      to the east, and the hall goes on to the west.
    dark: true
    darkText: *black
    items: [Diamonds, Footprints, Fissure, Carving, Rock, Passage]
    exits:
      - to: East Bank
        way: [east, across, bridge]
        if: *bridged
        else: The fissure is in the way. It would take a bridge.
      - { to: End of the Hall, way: west, back: true }

  End of the Hall:
    description: >
      The great hall dwindles to a blank wall, where the mist comes to turn round.
      There is nothing to do but go back east with it.
    dark: true
    darkText: *black
    items: [Mist, Rock, Passage]

  Hall of the Mountain King:
    description:
      - if: { here: Snake }
        say: >
          The king is out, but his stone throne is here, and so is his snake. It lies
          in great green loops before the passages to the north, south and west,
          keeping a nervous eye on the air above it. The staircase leads back up.
      - say: >
          The king is out, and his stone throne is unguarded. Passages lead north,
          south and west, and the staircase goes back up.
    dark: true
    darkText: *black
    items: [Snake, Throne, King, Crack, Staircase, Rock, Passage]
    actions:
      flap:
        - if: { here: Snake }
          say: The snake flinches, then counts your feathers. It will take a real bird.
    exits:
      - to: Low Passage
        way: north
        back: true
        if: &no-snake { not: { here: Snake } }
        else: &hiss The snake rears up in your way. Something will have to scare it off.
      - { to: Dressing Room, way: south, back: true, if: *no-snake, else: *hiss }
      - { to: Guard Room, way: west, back: true, if: *no-snake, else: *hiss }

  Dressing Room:
    description: >
      The walls of this little chamber have been polished until a king could see
      his face in them. His hall is to the north.
    dark: true
    darkText: *black
    items: [Jewels, Reflection, King, Rock, Passage]

  Guard Room:
    description: >
      The guards left long ago, and took everything with them. The king's hall is
      to the east.
    dark: true
    darkText: *black
    items: [Guards, King, Rock, Passage]

  # The lower cave

  Low Passage:
    description: >
      You stoop along a passage that runs north and south. A hole in the floor
      leads down.
    dark: true
    darkText: *black
    items: [Silver, Floor Hole, Rock, Passage]
    exits:
      - { to: Y2, way: north, back: true }
      - { to: Dirty Passage, way: [down, hole], back: [up, hole] }

  Y2:
    description: >
      A round room, with a boulder in the middle on which some surveyor has painted
      "Y2". Every so often a hollow voice remarks, "Say PLUGH." The only passage
      leads south.
    dark: true
    darkText: It is too dark to see a thing. A hollow voice remarks, "Say PLUGH."
    items: [Boulder, Voice, Rock, Passage]
    enter: { set: heard plugh }
    actions:
      listen: &plugh '"Say PLUGH," says the voice, patiently.'

  Dirty Passage:
    description: >
      Everything here is coated in clay, and now that includes you. A hole in the
      roof leads up, and the passage goes on to the west.
    dark: true
    darkText: *black
    items: [Clay, Roof Hole, Rock, Passage]
    exits:
      - { to: Pit Room, way: west, back: true }

  Pit Room:
    description: >
      Most of this room is a pit, with an easy scramble down. High in the wall
      above the pit, far out of reach, is a hole. The passage leads back east.
    dark: true
    darkText: *black
    items: [Deep Pit, High Hole, Rock, Passage]
    exits:
      - { to: Bottom of the Pit, way: down, back: true }

  Bottom of the Pit:
    description:
      - if: &grown { is: { Plant: huge } }
        say: >
          A gigantic beanstalk fills the pit, and reaches all the way to the hole
          in the west wall. You could climb it, or scramble back up to the room.
      - if: { is: { Plant: tall } }
        say: >
          A plant twice your height stands in the dry soil, bellowing for more
          water. It reaches halfway to the hole in the west wall. You can scramble
          back up to the room.
      - say: >
          A tiny plant droops in the dry soil, whispering for water. Far above it is
          a hole in the west wall. You can scramble back up to the room.
    dark: true
    darkText: *black
    items: [Plant, Soil, Deep Pit, High Hole, Rock]
    exits:
      # An exit works in the dark, so a lamp that is left at the top can be fetched.
      - to: Narrow Corridor
        way: [west, hole]
        if: *grown
        else: &too-high The hole is far out of reach. You need something tall to climb.
        say: &climb You go up the beanstalk, leaf by leaf, and step off into the hole.

  Narrow Corridor:
    description: >
      The top of the beanstalk nods at the east end of this corridor, and is your
      way down. To the west, the echoes suggest somewhere very large.
    dark: true
    darkText: *black
    items: [Beanstalk, Echoes, Rock, Passage]
    exits:
      - { to: Bottom of the Pit, way: [down, east] }
      - { to: Giant's Room, way: west, back: true }

  Giant's Room:
    description: >
      Your light does not reach the ceiling. Whoever lives here has a chair the size
      of the well house, and you would rather not be here when he wants it. The
      corridor is to the east.
    dark: true
    darkText: *black
    items: [Eggs, Chair, Giant, Rock, Passage]

items:
  # Equipment

  Keys:
    description: Three steel keys on a ring, with a label that says "Grate".
    words: [key, ring, keyring, steel keys, label]

  Lamp:
    description:
      - if: { is: { Lamp: "on" } }
        say: A brass lamp, shining brightly. Its battery is good for {battery} more turns.
      - say: A brass lamp, switched off. Its battery is good for {battery} turns of light.
    words: [lantern, brass lamp, light, battery, torch]
    is: "off"
    light: true
    actions:
      rub: The brass comes up nicely, but it is not that kind of lamp.
      fill: It runs on a battery, and there is no spare.

  Food:
    description: A cheese sandwich, in case you get hungry.
    words: [sandwich, cheese, cheese sandwich, lunch]
    actions:
      eat:
        move: { Food: nowhere }
        say: It was a good sandwich, and now you have a hand free.
      feed:
        - with: Bird
          say: The bird looks at the sandwich with one eye, then the other, and declines.
        - with: Snake
          say: The snake has no interest in cheese. It goes on watching the air for wings.
        - Nobody here is hungry.

  Bottle:
    name:
      - if: &full { is: { Bottle: full } }
        say: Bottle of Water
      - Empty Bottle
    description:
      - if: *full
        say: A glass bottle, full of water.
      - say: A glass bottle, empty. You could fill it at the stream, or the spring in the well house.
    words: [glass bottle, flask]
    states: [full, empty]
    actions:
      fill:
        - if: *full
          say: The bottle is full already.
        - if: { here: Stream }
          make: { Bottle: full }
          say: You fill the bottle with cold water.
        - There is no water here. There is plenty in the well house.
      drink:
        - if: { here: Stream }
          say: &drink You drink from your cupped hands. The water is cold enough to hurt your teeth.
        - if: *full
          make: { Bottle: empty }
          say: You drink the water, and the bottle is empty.
        - &empty The bottle is empty. You could fill it in the well house.
      pour: &pour
        - &no-drink
          with: Plant
          if: { is: { Bottle: empty } }
          say: *empty
        - if: { is: { Bottle: empty } }
          say: *empty
        - &first-drink
          with: Plant
          if: { is: { Plant: tiny } }
          make: { Bottle: empty, Plant: tall }
          say: >
            The plant gulps down the whole bottle and shoots up to twice your height,
            halfway to the hole. "MORE WATER," it says.
        - &second-drink
          with: Plant
          if: { is: { Plant: tall } }
          make: { Bottle: empty, Plant: huge }
          score: 5
          say: >
            With a noise like a ship in a gale, the plant becomes a beanstalk and
            climbs all the way to the hole. "That's plenty," it says.
        - &third-drink
          with: Plant
          make: { Bottle: empty, Plant: tiny }
          say: >
            That was one bottle too many. The beanstalk turns yellow and sinks to a
            seedling, which soon starts whispering for water again.
        - with: Snake
          say: A wet snake would be no better tempered, so you keep the water.
        - with: Soil
          say: The plant leans over hopefully. It would rather you watered it directly.
        - make: { Bottle: empty }
          say: The water soaks away, and the bottle is empty.
      water: *pour
      listen: [*distant-water]
      use: *pour
      feed: &drinks [*no-drink, *first-drink, *second-drink, *third-drink]
      put: *drinks
      open: It has no stopper. You can pour it, fill it or drink from it as it is.

  Cage:
    description: A wicker cage, light to carry, and the right size for a small bird.
    words: [wicker cage, birdcage, wicker]
    holds: []
    accepts: [Bird]
    actions:
      release:
        - &release
          with: Bird
          if: &caged { in: { Bird: Cage } }
          move: { Bird: here }
          say: You open the cage, and the bird hops out.
        - The cage is empty.
      open:
        - *release
        - You open the empty cage, and its door springs shut again.
      close: Its door shuts by itself.
      use:
        - *release
        - with: Bird
          if: { has: Rod }
          say: &fright >
            The bird takes one look at the black rod and flaps out of reach. It will
            not come near while you carry that.
        - with: Bird
          move: { Bird: Cage }
          say: &catch You hold up the cage, and the bird hops in to see what it is like.
        - There is nothing here that would go in a birdcage.

  Rod:
    description: >
      A black iron rod with a rusty star on the end. It is too thin for a crowbar,
      and looks made for waving.
    words: [wand, black rod, iron rod, rusty star]
    actions:
      wave:
        # Without this, a player could be left on the far bank with no way to find the rod.
        - if: { dark: true }
          say: You wave the rod, but its star needs light to catch.
        - if: { here: Fissure, flag: bridge }
          clear: bridge
          say: The bridge goes out like a candle. Another wave should bring it back.
        - if: { here: Fissure }
          set: bridge
          score: 5
          say: >
            The star on the rod flashes, and the star in the rock answers. With a
            sound like a wet finger on a wineglass, a crystal bridge grows across
            the fissure.
        - if: { here: Bird }
          say: The bird shrieks. It really does not like that rod.
        - The star gives one faint spark. This does not seem to be the place.

  # Living things

  Bird:
    description:
      - if: *caged
        say: It sits in the cage, looking for something to fight. You could release it.
      - say: >
          A small brown bird with a large song. It has a beak like a tack and a
          scrap of green snakeskin stuck to one foot.
    words: [little bird, small bird, brown bird, songbird, beak, foot, snakeskin]
    person: true
    actions:
      # The bird is never in hand: it is either loose or in the cage.
      take:
        - if: { in: { Bird: Cage }, has: Cage }
          move: { Bird: here }
          say: You open the cage, and the bird darts out between your fingers.
        - if: *caged
          say: The bird is in the cage. Take the cage, and you have both.
        - if: { has: Rod }
          say: *fright
        - if: { has: Cage }
          move: { Bird: Cage }
          say: *catch
        - if: { here: Cage }
          say: You will need the cage in your hand for that.
        - It slips through your fingers. You need a cage to carry it in.

  Snake:
    description: >
      Thirty feet of green bad temper. It is not in the least afraid of you, but its
      nose is covered in peck marks, and it flinches at anything like a flutter.
    words: [serpent, green snake, loops, nose, marks, peck marks]
    fixed: true
    listed: false
    person: true
    actions:
      take: The snake would like you to try.
      # With the plain reply first, the bird comes into it only if the player names it.
      attack:
        - It is much bigger than you. Something has got the better of it, though, to judge by its nose.
        - *release
      throw:
        - The snake would not notice. It is not afraid of anything that can't peck.
        - *release
      use:
        - The snake is nobody's tool.
        - *release
      show:
        - with: Bird
          say: The snake shrinks back, until it sees that the bird is safely caged.
        - with: Rod
          say: The snake has seen better.
      feed:
        - It does not want your food. It is too busy watching the air for wings.
        - with: Bird
          unwise: true
          move: { Bird: nowhere }
          say: >
            You push the bird at the snake tail first, and it never gets the chance
            to fight. The snake swallows, and looks much more confident. You may
            want to undo that.
      talk to: The snake hisses. You get the gist.
      jump: There is no way over the snake, or round it. Something will have to scare it off.

  Plant:
    description:
      - if: *grown
        say: A beanstalk as thick as a barrel, with leaves like the rungs of a ladder.
      - if: { is: { Plant: tall } }
        say: Twelve feet of thirsty bean plant. One more bottle of water should do it.
      - say: A bean seedling with two limp leaves and, you feel, great ambitions. It wants water.
    words: [beanstalk, stalk, bean, seedling, tiny plant, leaves, leaf]
    fixed: true
    listed: false
    states: [tiny, tall, huge]
    leads: Narrow Corridor
    actions:
      climb:
        - if: *grown
          say: *climb
          go: Narrow Corridor
        - It is not tall enough to reach the hole. It needs more water.
      take: Its roots go down a surprisingly long way.
      talk to: &thirst
        - if: *grown
          say: The beanstalk sighs contentedly.
        - '"Water," says the plant. It has no other conversation.'
      listen: *thirst

  # The five treasures

  Nugget:
    name: Gold Nugget
    description: A lump of gold as big as a loaf, and a great deal heavier. It is a treasure.
    words: [treasure, loot, lump]
  Diamonds:
    description: A handful of diamonds, each with a small fire in it. They are a treasure.
    words: [treasure, loot, diamond, gems]
  Silver:
    name: Silver Bars
    description: Bars of silver, stamped with a crown. They are a treasure.
    words: [treasure, loot, bar, crown]
  Jewels:
    description: The king's second-best rings and chains, in a tangle. They are a treasure.
    words: [treasure, loot, jewel, jewellery, jewelry, rings, chains]
    actions:
      wear: They are in too much of a tangle, and would look better in the well house.
  Eggs:
    name: Golden Eggs
    description: A nest of solid gold eggs, still warm. They are a treasure.
    words: [treasure, loot, egg, nest]

  # Scenery that does something

  Grate:
    description:
      - if: { is: { Grate: locked } }
        say: Steel bars over a black shaft. It is locked, and needs a key.
      - say: Steel bars on a hinge, over a short shaft.
    words: [steel grate, grating, gate, bars, lock, shaft]
    listed: false
    is: locked
    key: Keys
    actions:
      pick: &stout
        - if: { is: { Grate: locked } }
          say: The lock is too good for that. It wants its own key, from the well house.
        - There is no need, as it is not locked.
      break: *stout
      pry: *stout

  Stream:
    description: Clear, cold water, in a hurry to get underground. You could fill a bottle here.
    words: [spring, water, river, brook]
    fixed: true
    listed: false
    actions:
      drink: *drink
      take:
        - if: { has: Bottle }
          make: { Bottle: full }
          say: You fill the bottle to the brim.
        - You need a bottle to carry it in.
      follow:
        - { if: { at: Well House }, go: End of the Road }
        - { if: { at: End of the Road }, go: Valley }
        - { if: { at: Valley }, go: Slit }
        - { say: "You can't follow it into the slit, so you follow its old bed.", go: Hollow }
      swim: &shallow It comes up to your ankles.
      cross: *shallow
      taste: *drink
      listen: It is saying something about going south.

  Fissure:
    description:
      - if: *bridged
        say: The bridge is as clear as ice, and as solid as a pavement. The fissure is best not looked at.
      - say: Thirty feet across, with no bottom that you can see. To jump would be the end of you.
    words: [chasm, gap, brink, edge, bridge, crystal bridge, crystal]
    fixed: true
    listed: false
    leads: across
    actions:
      jump:
        - if: *bridged
          say: There is a perfectly good bridge.
        - lose: It is a fine jump, and gets you nearly a third of the way.
      cross:
        - { if: { flag: bridge, at: East Bank }, go: West Bank }
        - { if: *bridged, go: East Bank }
        - The fissure is much too wide. It would take a bridge.
      climb: Its sides are as smooth as glass.
      touch:
        - if: *bridged
          say: The bridge is cold, hard and quite real.
        - The edge is sharp, and you keep well back from it.
      build:
        - if: *bridged
          say: One bridge is enough.
        - You have nothing to build with. The star at the brink may show another way.

  Beanstalk:
    description: Its top leaves are level with your feet.
    words: [plant, stalk, leaves]
    fixed: true
    listed: false
    leads: down
    actions:
      climb: { go: Bottom of the Pit }

  Notice:
    description: >
      "CAVERS: the entrance is downstream, and is kept locked. Take the lamp, and
      spare its battery by day. Drop all treasure HERE. There are five: gold,
      diamonds, silver, jewels, eggs."
    words: [sign]
    fixed: true
    listed: false

  Message:
    description: '"Say XYZZY, and save your knees." Beside it is a little drawing of the well house.'
    words: [chalk, writing, word, drawing, note]
    fixed: true
    listed: false

  Note:
    description: '"Tried all day to get the gold up those steps. There must be a way out past the snake."'
    words: [writing, scratches, message]
    fixed: true
    listed: false

  Carving:
    description: A figure waves a rod with a star on the end, and walks out over nothing at all.
    words: [star, carved star, figure]
    fixed: true
    listed: false
    actions:
      touch: &only-stone It is only stone. The figure in the carving is waving its rod in the air.
      push: *only-stone
      knock: *only-stone
      use: *only-stone

  Voice:
    description: It comes from nowhere in particular, and has only the one piece of advice.
    words: [hollow voice]
    fixed: true
    listed: false
    actions:
      listen: *plugh
      talk to: *plugh

  High Hole:
    name: Hole
    description: It is big enough to walk into, and twenty-five feet above the bottom of the pit.
    words: [high hole]
    fixed: true
    listed: false
    leads: Narrow Corridor
    actions:
      climb:
        - { if: { at: Bottom of the Pit, is: { Plant: huge } }, say: *climb, go: Narrow Corridor }
        - *too-high

  # The rest of the scenery, so that whatever a room mentions can be examined

  Building:
    description: A small, square well house of red brick, with its door propped open.
    words: [well house, house, hut, wall, walls, brick, bricks]
    fixed: true
    listed: false
    leads: Well House
  Floor:
    description: Wet brick, with room for five treasures. Drop them here.
    fixed: true
    listed: false
  Door:
    description: Green planks, propped open so long that grass has grown round them.
    words: [doorway]
    fixed: true
    listed: false
    leads: [in, out]
    actions:
      open: It is wide open already.
      close: It has been propped open too long to change now.
      knock: Nobody lives here. You can walk straight in.
  Road:
    description: Two ruts, with grass between them.
    words: [ruts, grass, track]
    fixed: true
    listed: false
    leads: [Hill, End of the Road]
  Trees:
    description: Oak and hickory for the most part, with no branch low enough to climb.
    words: [tree, forest, woods, oak, hickory, branch, branches]
    fixed: true
    listed: false
    leads: Forest
    actions:
      climb: No branch is low enough, and the treasure is the other way.
  Ferns:
    description: Green, dripping, and hiding nothing.
    words: [fern]
    fixed: true
    listed: false
  Landscape:
    description: Limestone country, all hills and valleys, and as hollow as a drum.
    words: [hill, hills, valley, path, bank, banks, ground, footprints]
    fixed: true
    listed: false
  Sky:
    description: Blue. Make the most of it.
    words: [sun]
    fixed: true
    listed: false
  Stones:
    description: Grey limestone, worn smooth by the water.
    words: [stone, rock, rocks]
    fixed: true
    listed: false
    actions:
      take: You turn one over, and put it back. There are better things to carry.
  Narrow Slit:
    description: Two inches wide, so it is no way in for you. The water booms in some large space below.
    words: [crack]
    fixed: true
    listed: false
    leads: down
  Streambed:
    description: The stream went this way once, south to the hollow.
    words: [bed, old bed, dry bed]
    fixed: true
    listed: false
    leads: [Hollow, Slit]
  Earth:
    description: Bare earth, and a square of concrete that was poured to last.
    words: [concrete, hollow, dirt]
    fixed: true
    listed: false
  Air:
    description: It smells of wet stone, and a great deal of it.
    words: [cold air, draught]
    fixed: true
    listed: false
  Daylight:
    description: There is not much of it, and there will be none further in.
    words: [squares, sunlight]
    fixed: true
    listed: false
  Cobbles:
    description: Round, hard and worthless.
    words: [cobble, stones]
    fixed: true
    listed: false
  Rock:
    description: Cold limestone, shaped by water that had all the time in the world.
    words: [wall, walls, floor, ground, roof, ceiling, limestone, cave]
    fixed: true
    listed: false
    actions:
      touch: Cold, damp and very solid.
  Passage:
    description: You can't see far. The way to find out is to go along it.
    words: [passages, crawl, canyon, corridor, opening, hall, chamber, tunnel]
    fixed: true
    listed: false
  Debris:
    description: You poke through mud and sticks, and find more mud.
    words: [mud, sticks, stick, rubbish]
    fixed: true
    listed: false
  Flowstone:
    description: It looks sticky, but is as hard as any other stone.
    words: [orange flowstone, stone, marmalade]
    fixed: true
    listed: false
  Misty Pit:
    name: Pit
    description: It is not deep. The steps go down to the floor of some great hall.
    words: [misty pit]
    fixed: true
    listed: false
    leads: down
  Steps:
    description: Steep, wet and narrow. You would not want to take anything heavy on them.
    words: [step, steep steps]
    fixed: true
    listed: false
    leads: [Hall of Mists, Top of the Pit]
  Staircase:
    description: Broad, shallow stairs, made for processions.
    words: [stairs, stair, broad staircase]
    fixed: true
    listed: false
    leads: [Hall of the Mountain King, Hall of Mists]
  Mist:
    description: Cold and white. It moves as though it were looking for something.
    words: [mists, white mist, fog]
    fixed: true
    listed: false
  Glitter:
    description: Nothing on the far side glitters like that unless it is worth fetching.
    words: [something, glitters, far side]
    fixed: true
    listed: false
  Throne:
    description: One block of stone, with nothing under it and no cushion. No wonder he is out.
    words: [stone throne]
    fixed: true
    listed: false
    actions:
      sit: You reign briefly. It is very cold.
  King:
    description: He has been out for some centuries, to judge by the dust.
    words: [mountain king]
    fixed: true
    listed: false
    person: he
  Crack:
    description: A crack in the floor, of a width to suit a snake in a hurry.
    words: [crevice]
    fixed: true
    listed: false
  Guards:
    description: They have not left so much as a boot.
    words: [guard]
    fixed: true
    listed: false
    person: they
  Reflection:
    description: A muddy caver looks back at you out of the wall, not at all like a king.
    words: [face, mirror]
    fixed: true
    listed: false
  Footprints:
    description: Whoever made them had no pockets, or no eye for diamonds.
    words: [footprint, prints, tracks]
    fixed: true
    listed: false
  Floor Hole:
    name: Hole
    description: Its edge is smeared with clay. You could climb down, and back again.
    words: [hole in the floor]
    fixed: true
    listed: false
    leads: down
  Roof Hole:
    name: Hole
    description: It is an easy climb up.
    words: [hole in the roof]
    fixed: true
    listed: false
    leads: up
  Boulder:
    description: '"Y2" meant something to the surveyor. The voice seems more to the point.'
    words: [y2, paint]
    fixed: true
    listed: false
    actions:
      climb: From the top you see the same room, and you climb down again.
  Clay:
    description: Brown, sticky, and with you for life.
    words: [mud, dirt]
    fixed: true
    listed: false
    actions:
      rub: It would only come back. Save your water.
  Deep Pit:
    name: Pit
    description: Its sides are an easy scramble. Something green is growing at the bottom.
    words: [deep pit]
    fixed: true
    listed: false
    leads: [down, up]
  Soil:
    description: Good soil, but as dry as dust.
    words: [earth, dirt, dust]
    fixed: true
    listed: false
  Chair:
    description: You could walk under it without stooping. The giant, luckily, is elsewhere.
    fixed: true
    listed: false
    actions:
      climb: &too-tall Its legs are as smooth as pillars, and the seat is out of sight.
      sit: *too-tall
  Giant:
    description: He is elsewhere, luckily.
    words: [owner]
    fixed: true
    listed: false
    person: he
  Echoes:
    description: &echoes Each of your footsteps goes off to the west, and takes a long time to come back.
    words: [echo]
    fixed: true
    listed: false
    actions:
      listen: *echoes
