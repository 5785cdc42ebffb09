// Seeded random choices, so that a screen can be rendered again.

let chanceState = 1;

function reseed(seed) {
  chanceState = seed >>> 0 || 1;
  times(4, random);
}

function random() {
  chanceState ^= chanceState << 13;
  chanceState ^= chanceState >>> 17;
  chanceState ^= chanceState << 5;
  return (chanceState >>> 0) / 2 ** 32;
}

const chance = (probability) => random() < probability;
const between = (low, high) => low + random() * (high - low);
const whole = (low, high) => Math.floor(between(low, high + 1));
const oneOf = (options) => options[whole(0, options.length - 1)];
const pick = (...options) => oneOf(options);
const listOf = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const times = (count, make) => listOf(count, make).join("");
const maybe = (probability, make) => (chance(probability) ? make() : "");

// Of entries that each have a `weight`.
function weighted(entries) {
  let left = random() * entries.reduce((sum, entry) => sum + entry.weight, 0);
  return entries.find((entry) => (left -= entry.weight) <= 0);
}
