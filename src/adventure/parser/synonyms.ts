// The words that players use for commands, beyond those that the rules reserve or a world defines.

/** Each line is `spellings > meanings`. With no `>`, the spellings all stand for one another. */
function table(lines: string): ReadonlyMap<string, readonly string[]> {
  const meanings = new Map<string, string[]>();
  for (const line of lines.trim().split("\n")) {
    const [spellings = [], meant = spellings] = line
      .split(">")
      .map((side) => side.trim().split(", "));
    for (const word of spellings) meanings.set(word, [...(meanings.get(word) ?? []), ...meant]);
  }
  return meanings;
}

/** These mean a built-in command, unless the world has a verb that is spelt the same. */
export const COURTESY_WORDS = table(`
  walk > go
  enter > enter
  look around, look about > look
  exits > exits
  get > take
  put down > drop
  look at, search > examine
  inv > inventory
  ? > help
  q > quit
  hints > hint
  g > again
  use > use
`);

export const FORMAT_2_WORDS = table(`
  score, full score, fullscore > score
  about, credits, version > about
`);

/**
 * These are tried only when a command comes to nothing as it stands, so they never change what a
 * world's own words do. A meaning is a built-in command, or a verb that the world may have.
 */
export const SYNONYMS = table(`
  walk, head, proceed, goto > go
  enter, go in, go into, go inside, go through, get in, get into, get inside, get on > enter, board
  walk in, walk into, walk through, step into, step through, pass through, board > enter
  get up, climb up, climb out, ascend > up
  get down, climb down, drop down, descend > down
  run, continue, move, step, wander, stroll, hurry, go on, crawl, squeeze, swim, wade > pass
  scramble, clamber, sneak, creep, tiptoe, slip, slide, march, dash, hike, get > pass
  climb, jump, cross, follow, descend, ascend, take, use > pass
  climb, scale, ascend, descend, approach > approach
  approach > go
  go over, go across, walk over, walk across > cross
  go up, go down, go over, go across, scale, ascend, descend, climb up, climb down, climb on > climb
  leave, exit, get out, get out of, get off, climb out, climb out of, go out of > leave
  back, return, retreat, turn back, come back > back
  onward, onwards, forward, go forward, go ahead, go deeper, go on, walk on, continue > onward
  keep going, keep walking, keep crawling, keep moving, carry on, press on > onward
  travel, find, visit, revisit, return, goto > travel
  run, head, continue, step, wander, stroll, hurry > travel
  ways, directions, list exits, show exits, look exits > exits
  where am i, look here, look round, look around me, l around, describe, explore > look
  what is here, what is this place, what do i see > look
  what is, what are, what's, who is, who's > examine
  take inventory, check inventory, show inventory, items, what do i have, what am i carrying > inventory
  help me, commands, verbs, instructions, h, what can i do, how do i play, how to play > help
  clue, give hint, get hint, stuck, i am stuck, i'm stuck, what now, what next, what do i do > hint
  what should i do, what do i do now, what do i do next, i need a hint, give me a hint > hint
  show map, view map, m, i am lost, i'm lost, im lost, where have i been > map
  load, load game, restore game > restore
  start over, start again, new game > restart
  quit game, end game, bye, goodbye > quit
  repeat > again
  lift, raise, heave, lift up, pull up, pull open, push open, swing open > swing open
  swap, exchange, trade, switch > swap
  set, sic, unleash, send > set upon
  get, pick, carry, hold, collect, catch, fetch, steal, lift, remove, take out, get out, pull out > take, catch
  put down, set down, lay down, discard, release, let go of, dump, deposit > drop, release
  ex, exam, l at, describe, check, study, view, watch, observe, see, search, peer at, peer into > examine
  admire, count, test, investigate, explore, peer, peek, peep, gaze, stare, glance > examine
  say, shout, yell, speak, utter, whisper, chant, recite, type, cast > say, answer, talk, tell
  use, try, operate > use
  turn on, switch on, light, activate, ignite
  turn off, switch off, extinguish, deactivate, douse, put out, blow out, snuff, unlight
  light > burn
  on, start > turn on, switch on, light
  off, stop > turn off, switch off, extinguish
  open, open up, unwrap, uncover > open, unlock
  close, shut, close up
  put, place, insert, set, lay, stow, store, stuff, hang > put, place, insert, hang
  talk, talk to, speak, speak to, chat, ask, tell, greet, question
  hello, hi, hey, call, answer, reply > talk, talk to, greet, ask, say
  give, offer, hand, show, feed, pay, present
  lure, tempt, coax > lure, give
  attack, hit, kill, fight, strike, punch, stab, kick, slay, murder
  scare, frighten, shoo, chase, threaten, challenge > scare, shoo, attack
  break, smash, destroy, crack > break, smash, attack
  push, press, shove, move, shift
  pull, drag, tug, yank
  turn, rotate, twist, spin, wind, crank
  throw, toss, hurl, fling, chuck
  wear, put on, don
  take off, remove, doff
  eat, consume, devour, bite
  drink, sip, swallow, quaff
  taste, lick
  touch, feel, pet, pat, stroke, reach, poke, prod
  smell, sniff
  listen, listen to, hear
  rub, polish, clean, wipe, dust, scrub, wash
  wave, shake, brandish, swing, point, aim > wave, shake, brandish
  cut, slice, chop
  tie, attach, fasten
  burn, ignite, set fire to > burn, ignite, light
  pour, empty, spill
  fill, refill, top up
  jump, leap, hop
  swim, wade, paddle, splash, bathe, dive > swim
  sing, whistle, hum > sing
  kiss, hug, embrace
  wake, wake up, awaken, rouse
  sleep, nap, rest
  buy, purchase
  shout, yell, scream
  sit, sit down, sit on, sit in, lie down, lie on > sit
  knock, knock on, rap, tap
  wait, z, linger
  think, ponder, remember
  pray, worship
  stand, stand up, get up
  untie, unfasten, loosen
  pry, prise, lever, force
  blow, inflate
  yes, y
  no
  thank, thanks, praise
  sorry, apologise, apologize
  verbose, brief, superbrief
  script, transcript
  oops
  xyzzy
`);
