// The world that a new author starts from.

export const STARTER_WORLD = `# A small adventure to make your own. A line that starts with # is a comment.
# Indent with spaces. Put a text in "double quotes" if it holds ": " or " #".

title: The Walled Garden
intro: The gate has swung shut behind you, and it will soon be dark.
start: Lawn
autolook: true # list what is in a room on arriving there

rooms:
  Lawn:
    description: Long grass, high walls and an iron gate. A shed leans to the east.
    items:
      - Gate
    exits:
      # An exit goes one way, so the Shed lists its own way back.
      - to: Shed
        way: east
      # This one stays shut until something sets the flag.
      - to: Lane
        way: north
        if:
          flag: gate open
        else: The gate is locked.

  Shed:
    description: It smells of creosote and last year's onions.
    items:
      - Key
    exits:
      - to: Lawn
        way: west

  Lane:
    description: The lane runs downhill, towards lit windows.
    enter:
      win: You will be home in time for supper.

items:
  Gate:
    description: Too tall to climb. It has a large keyhole.
    fixed: true # scenery, which cannot be carried

  Key:
    description: Large and rusty, with a paper label.
    actions:
      # Plain text is simply printed.
      read: The label says "Gate".
      # Of a list, the first outcome that applies is carried out.
      unlock:
        - with: Gate
          set: gate open
          say: The lock groans, and the gate swings open to the north.
        - say: There is no lock here.

# Other words that a player might try for a verb.
verbs:
  unlock: [open]
`;
