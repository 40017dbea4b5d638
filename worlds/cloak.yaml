# Cloak of Darkness, the sample game that Roger Firth designed for comparing
# adventure systems. The design is his and the words are ours. It shows darkness,
# a counter, `interrupt`, and an item with its own `drop`.
#
# The message can be spoilt, so `parlour world check` rightly finds a soft-lock.

format: 2
title: Cloak of Darkness
intro: >-
  A wet night at an empty opera house, retold from Roger Firth's classic sample
  game. You have run the last two streets through the November rain, and you are
  glad of the lights. It is odd that nobody else has come.
start: Foyer
autolook: true
inventory:
  - Cloak

counters:
  scuffs: 2

verbs:
  hang: [hang up, put, place]
  remove: [take off, doff]
  wear: [put on, don]

rooms:
  Foyer:
    description: >-
      Chandeliers blaze over an acre of red carpet, all for you. The bar is to
      the south and the cloakroom to the west. To the north, rain streams down
      the street doors.
    exits:
      - to: Bar
        way: south
      - to: Cloakroom
        way: west
      - way: north
        else: You have only just got out of that rain, and it is coming down harder.

  Cloakroom:
    description:
      - if:
          flag: cloak hung
        say: >-
          Rows of screw holes show where two hundred coats once hung. Your cloak
          has the one brass hook that is left. The foyer is back to the east.
      - say: >-
          Rows of screw holes show where two hundred coats once hung. One brass
          hook is left. The foyer is back to the east.
    exits:
      - to: Foyer
        way: east
    items:
      - Hook

  Bar:
    description: >-
      The lamps are lit after all. The shelves are bare and the stools are
      stacked, and somebody has written a message in the sawdust on the floor.
    dark:
      has: Cloak
    darkText: >-
      It is utterly dark in here, as if you had brought the night in on your back.
      Something soft shifts underfoot. You had better go back north before you
      disturb it.
    exits:
      - to: Foyer
        way: north
    items:
      - Message
    # Tried before any action but leaving, so in the dark every action is a scuff.
    interrupt:
      - if:
          has: Cloak
          atLeast:
            scuffs: 1
        add:
          scuffs: 1
        say: You blunder about in the dark, and your feet plough through whatever is on the floor.
      - if:
          has: Cloak
        add:
          scuffs: 1
        say: >-
          You grope in the dark, and your heel scuffs something on the floor. Any
          more of that could ruin it.

items:
  Cloak:
    description: >-
      Black velvet, beaded with rain. It is so very black that the light near it
      seems to lean over and fall in.
    words: [velvet cloak, black cloak, cape]
    actions:
      hang:
        - with: Hook
          move:
            Cloak: Cloakroom
          set: cloak hung
          say: You hang the cloak on the hook. The whole building seems a little brighter.
        - say: There is nothing to hang it on here.
      # In the Cloakroom this outcome does not apply, so the usual drop happens.
      drop:
        if:
          not:
            at: Cloakroom
        say: This is no place to leave good velvet. That is what cloakrooms are for.
      take:
        if:
          flag: cloak hung
        move:
          Cloak: inventory
        clear: cloak hung
        say: You lift the cloak off the hook, and the shadows close in again.
      remove: You slip it off your shoulders. Now you need somewhere to hang it.
      wear: You settle the cloak round your shoulders.

  Hook:
    description:
      - if:
          flag: cloak hung
        say: A small brass hook, with your cloak hanging from it.
      - say: A small brass hook, just the thing to hang a cloak on.
    words: [brass hook, peg]
    fixed: true
    listed: false

  Message:
    description: A few words, traced in the sawdust.
    words: [sawdust, writing, floor]
    fixed: true
    actions:
      # The anchor (&) names these outcomes, so that the alias (*) can use them again.
      read: &reading
        - if:
            atLeast:
              scuffs: 2
          say: Your own footprints run all through the message. Only one word is left.
          lose: The word is "lost".
        - say: The letters stand out crisply in the sawdust.
          win: They say, "You have won."
      examine: *reading
