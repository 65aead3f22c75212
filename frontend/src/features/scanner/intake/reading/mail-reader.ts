// One download for the worker, which needs none of it for a picture.
export { tidyText } from '@scamsieve/engine/mail/reading/fit-text';
export { htmlToText } from '@scamsieve/engine/mail/reading/html-text';
export { readMail } from '@scamsieve/engine/mail/reading/read-mail';
