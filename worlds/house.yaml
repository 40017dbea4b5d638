# The House: the world that `parlour adventure` plays when it is given no other.
# Seven rooms and one puzzle, which makes it a good first file to read.

format: 2
title: The House
intro: >-
  You are shut in your late aunt's house, and the only way out is a locked trap
  door. Find the key, carry it to the Bedroom and unlock the trap door. Look
  around each room to see what lies there. Type "help" for a list of commands.
start: Study

# The house began as a programming exercise, and keeps its rules and its exact lines.
strict: true
replies:
  items-here: "You find some items around you: {names}."
  fixed-here: "Also here: {names}."
  nothing-here: There is nothing here to pick up.
  nothing-to-take: There are not items to pick up.
  nothing-to-use: I don't have anything to {verb}.

verbs:
  unlock: [open]

rooms:
  Study:
    description: >-
      Aunt Ida's desk faces the wall, so that the view could not interrupt her.
      She spent forty years inventing things in this room. The front door, which
      has just bolted itself behind you, was one of them.
    exits:
      - Kitchen
      - Library
      - Bedroom

  Kitchen:
    description: >-
      Two chairs stand at the table, and only one has a cushion worn flat. The
      oven is spotless. The telephone number of a pizzeria has been painted on
      the wall, in gloss.
    exits:
      - Study
      - Guest Room
    items:
      - Fork
      - Pizza Cutter

  Guest Room:
    description: >-
      A narrow bed, and a man's overcoat on the back of the door. Walter came for
      a weekend in 1961 and stayed for thirty years. Even after the wedding, he
      kept his things in here, so as not to presume.
    exits:
      - Kitchen
    items:
      - Harmonica

  Library:
    description: >-
      The shelves hold optics on the left and sea stories on the right, and in
      the middle the two have got thoroughly mixed. Between the bookcases is a
      steel door. A little sand has drifted under it.
    exits:
      - Holodeck
      - Trophy Room
      - Study
    items:
      - Book

  Holodeck:
    description: >-
      The walls flicker, and you are at the end of a pier on a June evening. The
      same gull goes by every eleven seconds. On the last bench, a young man made
      of light is trying to remember a tune. He has the look of someone who has been
      asked to mind something.
    exits:
      - Library
    items:
      - Key

  Trophy Room:
    description: >-
      Ida's medals for science are in a shoebox, holding the door open. The glass
      cabinet, the velvet and all three spotlights were kept for the one thing
      Walter ever won.
    exits:
      - Bedroom
      - Library
    items:
      - Old Trophy

  Bedroom:
    description: >-
      The bed is made, and a nail in the wall is placed to be seen from the
      pillow. The rug has been rolled back from a trap door in the floor. A
      draught comes up round its edges, smelling of cut grass.
    exits:
      - Study
      - Trophy Room
      # An exit with no `to` leads nowhere: it only gives its `else`.
      - way: trap door
        else: &locked The trap door is locked. You will have to unlock it with the key.
      - way: down
        else: *locked
    items:
      - Picture
      - Trap Door

items:
  Fork:
    description: One tine is bent, from a second career as a screwdriver.

  Pizza Cutter:
    description: The only tool in the kitchen that shows any sign of wear.

  Harmonica:
    description: Walter's, with the shine worn off by his thumbs. It would still play.
    words: [mouth organ]
    actions:
      play: >-
        Five reeds still sound, and they happen to be the five you need for
        Walter's waltz. You stop, a bar short of the end. In the room behind
        the Library, somebody whistles the rest.

  Book:
    description: Ida's last notebook, with a ribbon at the page she meant you to read.
    words: [notebook, diary]
    actions:
      read: >-
        "Holodeck finished. It can show any place in the universe, and I find I
        only want the pier. I have got the light right, and the gull, and
        Walter, all but his tune. I keep losing the trap door key, so I have
        left it with him. He never lost anything of mine."

  Key:
    description: Small, iron and quite real. Its label says "Bedroom, floor of."
    actions:
      unlock:
        # `with` holds only while the Trap Door is within reach.
        - with: Trap Door
          win: >-
            The key turns, and the trap door lifts on a flight of steps down to
            the garden. You climb out into the evening. Behind you, deep in the
            house, somebody is whistling a waltz.
        - say: Nothing here fits the key.

  Old Trophy:
    description: >-
      A tin cup, polished thin. "Pier Talent Night, 1961. Harmonica. Third
      Place."
    words: [cup]

  Picture:
    description: A small photograph of two people on a pier. It would be worth inspecting.
    words: [photograph, photo]
    actions:
      inspect: >-
        A young man on a bench is playing the harmonica, and a young woman is
        holding his tin cup as though it were a Nobel Prize. On the back, in
        pencil: "The night we met. Everything I want to keep, I keep here."

  Trap Door:
    description: Oak, with an iron ring and a small keyhole. It is locked.
    words: [trapdoor, hatch]
    fixed: true
    leads: down
