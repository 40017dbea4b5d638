// Games such as an author might write first, as the text of their files. Each has doors that lock
// again, containers that can be carried, trades and a limit on carrying. Most have a lamp.

/**
 * A map of 10 to 60 rooms: a tree, with a few more ways that make loops. Whatever opens a room lies
 * in an earlier one, so the game can be won. Whether it can also be spoilt is left to chance.
 * @param {number} seed
 */
export function ordinaryGame(seed) {
  let state = (seed * 7919 + 1) % 2147483647;
  /** @param {number} low @param {number} high */
  const between = (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + Math.floor((state / 2147483647) * (high - low + 1));
  };
  /** @param {number} percent */
  const chance = (percent) => between(0, 99) < percent;
  // Seeds that are near each other begin alike.
  for (let draws = 0; draws < 5; draws++) chance(50);

  const size = between(10, 60);
  const names = Array.from({ length: size }, (_, at) => `Room ${at}`);
  /** @type {Record<string, any>} */
  const rooms = Object.fromEntries(
    names.map((name) => [name, { description: "A room.", exits: [], items: [] }]),
  );
  /** @param {number} at */
  const room = (at) => rooms[`Room ${at}`];
  /** @type {Record<string, any>} */
  const items = {};
  /** @param {string} kind @param {object} [traits] */
  const make = (kind, traits) => {
    const name = `${kind} ${Object.keys(items).length}`;
    items[name] = { description: "A thing.", ...traits };
    return name;
  };

  let bags = between(2, 4);
  /** Puts an item in one of the rooms up to `last`: loose, in a container, or with a trader. @param {string} name @param {number} last */
  function hide(name, last) {
    const here = room(between(Math.max(0, last - 12), last)).items;
    const how = between(0, 9);
    if (how < 2) here.push(make("Chest", { fixed: true, is: "closed", holds: [name] }));
    else if (how < 4 && bags-- > 0)
      here.push(make("Bag", { holds: [name], ...(chance(50) && { is: "closed" }) }));
    else if (how < 8) here.push(name);
    else {
      const [trader, gift] = [make("Trader", { fixed: true }), make("Gift")];
      const move = { [gift]: "nowhere", [name]: chance(50) ? "here" : "inventory" };
      items[gift].actions = { give: { with: trader, move, say: "Done." } };
      here.push(trader);
      hide(gift, last);
    }
  }

  for (let at = 1; at < size; at++) {
    const parents = new Set([between(Math.max(0, at - 6), at - 1)]);
    const key = chance(22) ? make("Key") : undefined;
    const door = key && make("Door", { is: "locked", key });
    if (key) hide(key, at - 1);
    else if (chance(12)) parents.add(between(Math.max(0, at - 6), at - 1));
    for (const parent of parents) {
      room(parent).exits.push({ to: `Room ${at}`, door });
      room(at).exits.push({ to: `Room ${parent}`, door });
    }
  }
  if (chance(60)) {
    const first = between(2, size - 3);
    for (let at = first, end = Math.min(size, first + between(1, 5)); at < end; at++)
      room(at).dark = true;
    hide(make("Lamp", { is: "off", light: true }), first - 1);
  }
  for (let count = between(2, 8); count > 0; count--)
    room(between(0, size - 1)).items.push(make("Trinket"));
  const gems = Array.from({ length: between(2, 3 + Math.floor(size / 8)) }, () => make("Gem"));
  for (const gem of gems) hide(gem, between(Math.floor(size / 2), size - 1));
  for (; bags > 0; bags--) room(between(0, size - 1)).items.push(make("Bag", { holds: [] }));

  const trophyCase = make("Case", { fixed: true, holds: [] });
  room(0).items.push(trophyCase);
  const every = [
    { if: { in: Object.fromEntries(gems.map((gem) => [gem, trophyCase])) }, win: "Rich." },
  ];
  const carry = between(4, 8);
  return JSON.stringify({
    format: 2,
    title: `Game ${seed}`,
    start: "Room 0",
    carry,
    rooms,
    items,
    every,
  });
}
