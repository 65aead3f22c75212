/**
 * The measured shares that pages show, in percent. A test holds them to training/evaluate/baseline.json,
 * which the product is built without.
 */
export const ACCURACY = {
  message: { caught: 85.52, falseAlarms: 2.75 },
  link: { caught: 80.38, falseAlarms: 2.27 },
  phone: { falseAlarms: 0.05 },
};
