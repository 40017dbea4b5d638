# Small worlds for traps.slow.test.ts. Each goes wrong if one guard of a reduction is left out.
# Play starts in the first room.

# Sure moves that must be put off. Made at once, `pull` would lose the game.

another rule would undo it, though that changes nothing yet:
  verdict: soft-lock
  rooms:
    Hall:
      actions:
        pull: &pullOnce { once: true, set: pulled }
        push: { set: pushed, clear: pulled }
        rest: &restAfterBoth { if: { flag: [pulled, pushed] }, win: Won. }

another rule would lower its counter, which stands at 0:
  verdict: soft-lock
  counters: { oil: 1 }
  rooms:
    Hall:
      actions:
        pull: { once: true, add: { oil: 1 } }
        push: { set: pushed, add: { oil: -1 } }
        rest: { if: { flag: pushed, atLeast: { oil: 1 } }, win: Won. }

another rule reads what it changes:
  verdict: soft-lock
  rooms:
    Hall:
      actions:
        {
          pull: *pullOnce,
          push: { if: { not: { flag: pulled } }, set: pushed },
          rest: *restAfterBoth,
        }

it would set off an enter:
  verdict: soft-lock
  rooms:
    Hall: &pullAndRest { exits: Yard, actions: { pull: *pullOnce, rest: *restAfterBoth } }
    Yard:
      {
        exits: Hall,
        actions: { push: { set: pushed } },
        enter: { if: { flag: pulled }, lose: Lost. },
      }

it would set off an interruption:
  verdict: soft-lock
  rooms:
    Hall: *pullAndRest
    Yard:
      {
        exits: Hall,
        actions: { push: { set: pushed } },
        interrupt: { if: { flag: pulled }, say: No. },
      }

it would put out a light:
  verdict: soft-lock
  rooms:
    Hall: *pullAndRest
    Yard: { exits: Hall, items: Button, dark: { flag: pulled } }
  items: { Button: { fixed: true, actions: { push: { set: pushed } } } }

it would light up something that gets in the way:
  verdict: soft-lock
  inventory: Wand
  rooms:
    Hall: *pullAndRest
    Yard: { exits: Hall, items: Statue, dark: { not: { flag: pulled } } }
  items:
    Statue: { fixed: true }
    Wand: { actions: { wave: [{ with: Statue, say: No. }, { if: { at: Yard }, set: pushed }] } }

it would use up what it takes to pick up another item:
  verdict: soft-lock
  inventory: Glove
  rooms:
    Hall:
      items: Nettle
      actions:
        pull: { set: pulled, move: { Glove: nowhere } }
        rest: { if: { flag: pulled, has: Nettle }, win: Won. }
  items: { Glove: {}, Nettle: { actions: { take: { if: { not: { has: Glove } }, say: Ouch. } } } }

two such moves would undo each other for ever:
  verdict: sound
  rooms:
    Hall:
      actions:
        pull: { if: { not: { flag: pulled } }, set: [pulled, worn] }
        release: { if: { flag: pulled }, set: worn, clear: pulled }
        dream: { if: { flag: pulled, not: { flag: pulled } }, win: Won. }
        rest: { win: Won. }

it would fill the hands:
  verdict: soft-lock
  carry: 1
  rooms:
    Hall:
      items: Button
      actions:
        pull: { once: true, set: pulled, move: { Burr: inventory } }
        rest: *restAfterBoth
  items:
    Burr: { actions: { drop: It clings. } }
    Button: { actions: { push: { set: pushed } } }

it would move the player:
  verdict: soft-lock
  rooms:
    Hall: { actions: { pull: { set: pulled, go: Pit }, push: { set: pushed } } }
    Pit: { actions: { rest: *restAfterBoth } }

it matters in which room it is made:
  verdict: soft-lock
  inventory: Wand
  rooms:
    Hall: { exits: Yard }
    Yard: { exits: Hall, actions: { rest: { if: { here: Tree }, win: Won. } } }
  items:
    Wand: { actions: { wave: { once: true, move: { Tree: here } } } }
    Tree: { fixed: true }

a rule that does more is no twin of it:
  verdict: soft-lock
  rooms:
    Hall:
      actions:
        pull: { set: pulled }
        heave: { if: { not: { flag: pulled } }, set: [pulled, pushed] }
        rest: *restAfterBoth

# Sure moves that can't be made later. Made at once, `pull` would hide the soft-lock.

an exit has no way back:
  verdict: soft-lock
  rooms:
    Hall: { exits: Pit, actions: &pull { pull: { set: pulled } } }
    Pit: { actions: &rest { rest: &restIfPulled { if: { flag: pulled }, win: Won. } } }

the way back has another condition:
  verdict: soft-lock
  rooms:
    Hall: { exits: Pit, actions: *pull }
    Pit: { exits: { to: Hall, if: { flag: pulled, at: Hall } }, actions: *rest }

the way back is a verb that is interrupted:
  verdict: soft-lock
  rooms:
    Hall: { exits: Pit, actions: *pull }
    Pit: { exits: Cave, actions: { climb: { go: Hall } }, interrupt: No. }
    Cave: { exits: Pit, actions: *rest }

a room with no way back only sometimes ends the game:
  verdict: soft-lock
  rooms:
    Hall: { exits: Pit, items: Anvil, actions: *pull }
    Pit: { actions: *rest, enter: { if: { has: Anvil }, lose: Lost. } }
  items: { Anvil: {} }

a room with no way back has an enter that ends nothing:
  verdict: soft-lock
  rooms:
    Hall: { exits: Pit, actions: *pull }
    Pit: { actions: *rest, enter: { set: fallen } }

a once with the same effect is no twin of it:
  verdict: soft-lock
  counters: { oil: 2 }
  inventory: Flask
  rooms:
    Hall:
      {
        exits: { to: Pit, if: { atLeast: { oil: 1 } } },
        actions: { pull: { once: true, add: { oil: 1 } } },
      }
    Pit: { actions: { rest: { if: { atLeast: { oil: 2 } }, win: Won. } } }
  items: { Flask: { actions: { drop: It clings., pour: { once: true, add: { oil: 1 } } } } }

it reads an item that can be taken but not dropped:
  verdict: soft-lock
  rooms:
    Hall:
      {
        items: Burr,
        actions: { pull: { if: { not: { has: Burr } }, set: pulled }, rest: *restIfPulled },
      }
  items: { Burr: &burr { actions: { drop: It clings. } } }

the way back kills:
  verdict: soft-lock
  rooms:
    Hall: { exits: Yard, actions: *pull, enter: { lose: Lost. } }
    Yard: { exits: Hall, actions: *rest }

the way back leads only part of the way:
  verdict: soft-lock
  rooms:
    Hall: { exits: Pit, actions: *pull }
    Pit: { exits: Cave }
    Cave: { exits: Pit, actions: *rest }

an item carries the player off:
  verdict: soft-lock
  inventory: Ring
  rooms:
    Hall: { actions: *pull }
    Pit: { actions: *rest }
  items: { Ring: { actions: { rub: { go: Pit } } } }

a door can be shut again:
  verdict: soft-lock
  rooms:
    Hall:
      {
        exits: { to: Yard, if: { flag: ajar } },
        actions: { pull: { set: pulled }, open: { set: ajar } },
      }
    Yard:
      {
        exits: { to: Hall, if: { flag: ajar } },
        actions: { rest: *restIfPulled, slam: { clear: ajar } },
      }

a door can be barred:
  verdict: soft-lock
  rooms:
    Hall: { exits: { to: Yard, if: { not: { flag: barred } } }, actions: *pull }
    Yard:
      exits: { to: Hall, if: { not: { flag: barred } } }
      actions: { rest: *restIfPulled, bar: { set: barred } }

a door needs an item that can be lost:
  verdict: soft-lock
  inventory: Pass
  rooms:
    Hall: { exits: { to: Yard, if: { has: Pass } }, actions: *pull }
    Yard:
      exits: { to: Hall, if: { has: Pass } }
      actions: { rest: *restIfPulled, burn: { move: { Pass: nowhere } } }
  items: { Pass: {} }

a door needs what stands on one side of it:
  verdict: soft-lock
  rooms:
    Hall: { exits: { to: Yard, if: { here: Ladder } }, items: Ladder, actions: *pull }
    Yard: { exits: { to: Hall, if: { here: Ladder } }, actions: *rest }
  items: { Ladder: { fixed: true } }

another rule changes what it reads:
  verdict: soft-lock
  rooms:
    Hall:
      actions:
        pull: { if: { not: { flag: bent } }, set: pulled }
        kick: { set: bent }
        rest: *restIfPulled

its room can go dark:
  verdict: soft-lock
  rooms:
    Hall:
      { items: Lever, dark: { flag: out }, actions: { rest: *restIfPulled, blow: { set: out } } }
  items: { Lever: { fixed: true, actions: *pull } }

its room can come to interrupt it:
  verdict: soft-lock
  rooms:
    Hall: { exits: Yard, actions: *pull, interrupt: { if: { flag: rung }, say: No. } }
    Yard: { exits: Hall, actions: { rest: *restIfPulled, ring: { set: rung } } }

its tool can be left where taking is interrupted:
  verdict: soft-lock
  inventory: Hook
  rooms:
    Hall: &hallWithBell { exits: Yard, actions: { rest: *restIfPulled, ring: { set: rung } } }
    Yard: { exits: Hall, interrupt: { if: { flag: rung }, say: No. } }
  items: { Hook: &hook { actions: { pull: &pullInHall { if: { at: Hall }, set: pulled } } } }

its tool can be left in the dark:
  verdict: soft-lock
  inventory: Hook
  rooms:
    Hall: *hallWithBell
    Yard: { exits: Hall, dark: { flag: rung } }
  items: { Hook: *hook }

its tool can come to refuse being taken:
  verdict: soft-lock
  inventory: Hook
  rooms:
    Hall: *hallWithBell
    Yard: { exits: Hall }
  items: { Hook: { actions: { pull: *pullInHall, take: { if: { flag: rung }, say: No. } } } }

its tool needs a lamp that can be broken:
  verdict: soft-lock
  inventory: [Hook, Lamp]
  rooms:
    Hall: &hallByCave { exits: Cave, actions: *rest }
    Cave: { exits: Hall, dark: &lampless { not: { any: [{ has: Lamp }, { here: Lamp }] } } }
  items: { Hook: *hook, Lamp: { actions: { smash: { move: { Lamp: nowhere } } } } }

its tool needs a lamp that goes out when dropped:
  verdict: soft-lock
  inventory: [Hook, Lamp]
  rooms:
    Hall: *hallByCave
    Cave: { exits: Hall, dark: { not: { has: Lamp } } }
  items: { Hook: *hook, Lamp: {} }

# Zones and their spreads.

an exit leads back into its own room:
  verdict: sound
  rooms:
    Hall: { exits: Hall, enter: { set: pulled }, actions: *rest }

an enter, set off by the move, looks for an item:
  verdict: sound
  rooms:
    Hall: { exits: [Shed, Yard], items: Hay, actions: { jump: { set: falling, go: Yard } } }
    Shed: { exits: Hall }
    Yard:
      exits: Hall
      enter:
        [{ if: { flag: falling, here: Hay }, win: Won. }, { if: { flag: falling }, lose: Lost. }]
  items: { Hay: {} }

a topic ends in an earlier one:
  verdict: sound
  inventory: Coin
  rooms:
    Hall:
      {
        actions:
          { ask: [{ about: safe, if: { has: Coin }, say: No. }, { about: old safe, win: Won. }] },
      }
  items: { Coin: {} }

# A carry limit.

the hands are overfilled from the start:
  verdict: soft-lock
  carry: 1
  inventory: [Cup, Saucer]
  rooms:
    Hall: { actions: &restWithBoth { rest: { if: { has: [Cup, Saucer] }, win: Won. } } }
  items: &crockery { Cup: {}, Saucer: {} }

a gift must overfill the hands:
  verdict: soft-lock
  carry: 1
  rooms:
    Hall:
      items: Cup
      actions:
        beg: { once: true, move: { Saucer: inventory } }
        rest: { if: { has: [Cup, Saucer] }, win: Won. }
  items: *crockery

the only hand is tied:
  verdict: unwinnable
  carry: 1
  inventory: Burr
  rooms:
    Hall: { items: Cup, actions: { rest: { if: { has: Cup }, win: Won. } } }
  items: { Cup: {}, Burr: { actions: { drop: { if: { at: Hall }, say: It clings. } } } }

one item must be put in place before another is held:
  verdict: sound
  carry: 1
  rooms:
    Hall:
      {
        exits: Yard,
        items: [Cup, Saucer],
        actions: { rest: { if: { has: Cup, in: { Saucer: Yard } }, win: Won. } },
      }
    Yard: { exits: Hall }
  items: *crockery

one item must be held, and another may be held or left here:
  verdict: soft-lock
  carry: 1
  inventory: Cup
  rooms:
    Hall: { exits: Yard }
    Yard: { exits: Hall, items: Saucer, interrupt: { if: { flag: wet }, say: No. } }
  items:
    Cup:
      actions:
        rub: { if: { at: Hall }, set: wet }
        drink: { if: { not: { flag: wet } }, win: Won. }
    Saucer: { actions: { spin: { if: { flag: wet }, win: Won. } } }

the right item must be dropped to free a hand:
  verdict: sound
  carry: 2
  inventory: [Cup, Spoon]
  rooms:
    Hall: { items: Saucer, actions: *restWithBoth }
  items: { Cup: {}, Spoon: {}, Saucer: {} }

# Items left behind.

an item is dead on the floor, but not in hand:
  verdict: soft-lock
  carry: 1
  rooms:
    Hall:
      items: [Cup, Saucer]
      dark: { flag: out }
      actions: { blow: { set: out }, rest: { if: { flag: out, has: Cup }, win: Won. } }
  items: *crockery

an item is dead in hand, but not on the floor:
  verdict: soft-lock
  rooms:
    Hall:
      {
        items: Cup,
        actions: { glue: { set: glued }, rest: { if: { flag: glued, here: Cup }, win: Won. } },
      }
  items: { Cup: { actions: { drop: { if: { flag: glued }, say: It clings. } } } }

no hand is left to carry it across a lasting zone:
  verdict: soft-lock
  carry: 1
  rooms:
    Hall:
      exits: [Shed, Yard]
      items: Cup
      actions: { beg: { if: { not: { has: Cup } }, move: { Burr: inventory } } }
    Shed: { exits: Hall }
    Yard: { exits: Hall, actions: { rest: { if: { has: Burr, here: Cup }, win: Won. } } }
  items: { Cup: {}, Burr: *burr }

a room of a lasting zone is seen from afar:
  verdict: soft-lock
  rooms:
    Hall: { exits: [Yard, Tower], items: Cup }
    Yard: { exits: Hall }
    Tower:
      exits: { to: Hall, if: { flag: rung, not: { flag: rung } } }
      actions: { ring: { set: rung }, rest: { if: { in: { Cup: Yard } }, win: Won. } }
  items: { Cup: {} }

a room of a lasting zone comes to interrupt:
  verdict: soft-lock
  rooms:
    Hall: &hallWithRope { exits: Yard, items: Coin, actions: { climb: { set: rung, go: Tower } } }
    Yard: { exits: Hall, interrupt: { if: { flag: rung }, say: No. } }
    Tower: { exits: Hall }
  items: { Coin: { actions: { toss: &tossIfRung { if: { flag: rung }, win: Won. } } } }

a room of a lasting zone comes to hold on to it:
  verdict: soft-lock
  rooms:
    Hall: *hallWithRope
    Yard: { exits: Hall }
    Tower: { exits: Hall }
  items:
    { Coin: { actions: { toss: *tossIfRung, take: { if: { flag: rung, at: Yard }, say: No. } } } }

a lasting zone is joined by an exit that asks about an item:
  verdict: sound
  start: Shed
  rooms:
    Hall:
      exits:
        - Yard
        - { to: Shed, if: &unhaunted { any: [{ not: { flag: rung } }, { not: { has: Ghost } }] } }
    Yard: { exits: [Hall, { to: Tower, if: { not: { has: Coin } } }] }
    Shed: { exits: { to: Hall, if: *unhaunted }, items: Coin }
    Tower: { exits: Hall, enter: { set: rung } }
  items: { Ghost: {}, Coin: { actions: { toss: { if: { flag: rung }, win: Won. } } } }

# The shortest win.

an item is first reached for in the dark, and the room interrupts:
  verdict: sound
  rooms:
    Hall: { exits: Cellar, actions: { switch: { set: lit } } }
    Cellar:
      exits: Hall
      items: Coin
      dark: { not: { flag: lit } }
      interrupt: { if: { not: { flag: lit } }, go: Hall }
  items: { Coin: { actions: { toss: { win: Won. } } } }

# Hints.

the nearest way on begins with a setback:
  verdict: sound
  inventory: Pass
  rooms:
    Hall: { exits: [Crowd, { to: Yard, if: { has: Pass } }] }
    Crowd: { exits: [{ to: Hall, if: { has: Pass } }, Gate], interrupt: No. }
    Yard: { exits: [{ to: Hall, if: { has: Pass } }, Gate] }
    Gate: { actions: { rest: { win: Won. } } }
  items: { Pass: {} }

walking changes a flag that only chooses a text:
  verdict: soft-lock
  rooms:
    Hall: { exits: [Yard, Pit], items: Coin, enter: { set: dry } }
    Yard: { exits: [Hall, Well], enter: { clear: dry } }
    Pit:
      enter: { if: { any: [{ flag: dry }, { has: Coin }] }, say: Thud. }
      actions: &restIfLeft { rest: { if: { in: { Coin: Hall } }, win: Won. } }
    Well:
      enter: { if: { any: [{ not: { flag: dry } }, { has: Coin }] }, say: Splash. }
      actions: *restIfLeft
  items: { Coin: {} }
a word that only lets the usual effect follow opens the way:
  verdict: sound
  format: 2
  rooms: &behindTheRock
    Hall: { exits: [{ to: Cave, way: north, door: Rock }] }
    Cave: { enter: { win: Rich. } }
  items:
    Rock:
      is: closed
      actions:
        open: &sesame [{ about: sesame, say: It rumbles., continue: true }, It will not budge.]
a word that only lets the usual effect follow shuts the way:
  verdict: soft-lock
  format: 2
  rooms: *behindTheRock
  items:
    Rock: { is: open, actions: { close: *sesame, open: It will not budge. } }
walking becomes free only later, so that a room can be entered in several ways:
  verdict: sound
  format: 2
  rooms:
    Hall: { exits: [Attic, Cellar] }
    Attic: { exits: [Hall] }
    Cellar: { exits: [Hall] }
  items: { Box: {}, Hat: {} }
  inventory: [Box, Hat]
  carry: 1
  every: [[{ once: true, say: Begun. }, { if: { has: Box }, win: Won. }]]

# Actions that are awkward to type, and are no collision of names.

the key has its own unlock for its door:
  verdict: sound
  format: 2
  inventory: Key
  rooms:
    Hall: { exits: { to: Yard, door: Door } }
    Yard: { enter: { win: Won. } }
  items:
    Door: { is: locked, key: Key }
    Key: { actions: { unlock: { with: Door, say: It glows. } } }

a deadline takes away what the way to a soft-lock needs:
  verdict: soft-lock
  format: 2
  timers:
    tide: { turns: 2, running: true, deadline: true, then: { move: { Rope: nowhere } } }
  rooms:
    Hall:
      exits: Yard
      actions: { rest: { if: { not: { flag: cut } }, win: Won. } }
    Yard: { exits: [Hall, Quay] }
    Quay: { items: Rope, exits: Yard }
  items:
    Rope: { fixed: true, actions: { cut: { set: cut } } }
