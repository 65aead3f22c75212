import { Admission } from './admission.ts';

function afterAnswers(...answers) {
  const admission = new Admission();
  for (const [tookMs, now] of answers) admission.noteAnswer(tookMs, now);
  return admission;
}

test('a service that pauses is waited for, up to a limit', () => {
  const admission = afterAnswers([20, 0]);
  expect([admission.admits(4999, 6000), admission.admits(5000, 6000)]).toEqual([true, false]);
});

test('the late answers after a pause, or those of one slow replica, shed nothing', () => {
  expect(afterAnswers([6000, 6000], [5000, 6100]).admits(2000, 6200)).toBe(true);
  expect(afterAnswers([1000, 1000], [20, 1400], [1000, 1800]).admits(2000, 1900)).toBe(true);
});

test('a standing queue is cut short for as long as the excess lasts', () => {
  const admission = afterAnswers([600, 1000], [900, 1500]);
  expect([admission.admits(2000, 1600), admission.admits(100, 1600)]).toEqual([false, true]);
  admission.noteAnswer(300, 2000);
  expect([2500, 3400, 4300].map((now) => admission.admits(400, now))).toEqual([false, false, false]);
  expect(admission.admits(2000, 5400)).toBe(true);
});
