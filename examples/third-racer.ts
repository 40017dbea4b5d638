// A third kind of racer. Its steps describe it, so it has exact odds.
import { BluePlayer, Player, RedPlayer, raceOdds, runRace } from "parlour-games/race";

class GreenPlayer extends Player {
  constructor(name: string) {
    super(name, { min: 0, max: 12 });
  }
}

const field = [new BluePlayer("Blue"), new RedPlayer("Red"), new GreenPlayer("Green")];

const { winner, turns } = runRace({ field, seed: "lesson 1" });
console.log(`${winner} wins in ${turns} turns.`);

for (const distance of [10, 100, 1000]) {
  const { racers } = raceOdds({ field, distance });
  const chances = racers.map(({ name, win }) => `${name} ${(win * 100).toFixed(1)}%`);
  console.log(`Over ${distance} miles: ${chances.join(", ")}`);
}
