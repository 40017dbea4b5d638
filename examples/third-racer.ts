// A third kind of racer, which rolls two dice. Its steps describe it, so it has exact odds.
import { BluePlayer, Player, parseSteps, RedPlayer, raceOdds, runRace } from "parlour-games/race";

class GreenPlayer extends Player {
  constructor(name: string) {
    super(name, parseSteps("2d6-1"));
  }
}

const field = [new BluePlayer("Blue"), new RedPlayer("Red"), new GreenPlayer("Green")];

const { winner, turns } = runRace({ field, seed: "lesson 1" });
console.log(`${winner} wins in ${turns} turns.`);

// Green's mean step is 6 miles, like Blue's. Red's is 5.5, which tells more the longer the race is.
for (const distance of [10, 100, 1000]) {
  const { racers } = raceOdds({ field, distance });
  const chances = racers.map(({ name, win }) => `${name} ${(win * 100).toFixed(1)}%`);
  console.log(`Over ${distance} miles: ${chances.join(", ")}`);
}
