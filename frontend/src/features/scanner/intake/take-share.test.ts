import { readShare } from './take-share.ts';

const LINK = 'https://parcel.example/pay';

function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

test.each([
  [{ text: ' Pay now\r\nplease ' }, 'Pay now\nplease'],
  [{ title: 'Your parcel', text: LINK }, LINK],
  [{ title: 'Your parcel', url: LINK }, LINK],
  [{ text: `Pay at ${LINK}`, url: LINK }, `Pay at ${LINK}`],
  [{ title: 'Invoice', text: 'Pay now', url: LINK }, `Invoice\nPay now\n${LINK}`],
  [{ title: 'Only a title' }, 'Only a title'],
  [{}, ''],
])('%j is read as %j', (fields, content) => {
  expect(readShare(formOf(fields))).toEqual({ content, files: [] });
});

test('a file in a text field, and an empty file, are left out', () => {
  const form = formOf({ text: new File(['x'], 'a.txt'), files: new File([], '') });
  form.append('files', new File(['picture'], 'b.png'));
  const { content, files } = readShare(form);
  expect([content, files.map(({ name }) => name)]).toEqual(['', ['b.png']]);
});
