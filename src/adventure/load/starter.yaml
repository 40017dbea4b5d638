# A small adventure to make your own. A line that starts with # is a comment.
# Indent with spaces. Put a text in "double quotes" if it holds ": " or " #".

format: 2
title: The Walled Garden
intro: The gate has swung shut behind you, and it will soon be dark.
start: Lawn
autolook: true # list what is in a room on arriving there

rooms:
  Lawn:
    description: Long grass, high walls and an iron gate. A shed leans to the east.
    items:
      - Chest
    exits:
      - to: Shed
        way: east
        back: true # the way west, from the Shed to here
      - to: Lane
        way: north
        door: Gate # this exit is refused until the Gate is open

  Shed:
    description: It smells of creosote and last year's onions.
    dark: true # until the player brings a light
    items:
      - Key

  Lane:
    description: The lane runs downhill, towards lit windows.
    enter:
      win: You will be home in time for supper.

items:
  Gate:
    description: Too tall to climb. It has a large keyhole.
    is: locked
    key: Key

  Chest:
    description: The gardener keeps odds and ends in it.
    fixed: true # scenery, which cannot be carried
    is: closed
    holds:
      - Lamp

  Lamp:
    description: A bicycle lamp, with a switch on top.
    is: off
    light: true

  Key:
    description: Large and rusty, with a paper label.
    # An item can have any verbs you like.
    actions:
      # Plain text is simply printed.
      read: The label says "Gate".
      # Of a list, the first outcome that applies is carried out.
      polish:
        - once: true
          say: Some of the rust comes off on your sleeve.
        - say: It is as bright as it will ever be.

# Other words that a player might try for a verb.
verbs:
  polish: [rub, clean]
