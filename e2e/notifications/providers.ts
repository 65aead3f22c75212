import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** A mail server. `refusals` has, by recipient, the codes of its next answers, which quote the address as real ones do. */
export async function startSmtpServer(onStop) {
  const smtp = { refusals: {}, password: 'mail p@ssword', offers: [], mails: [], hold: undefined };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      password === smtp.password ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo({ address }, _session, done) {
      smtp.offers.push(address);
      const responseCode = smtp.refusals[address]?.shift();
      done(responseCode && Object.assign(new Error(`<${address}> cannot be reached`), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      smtp.mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
      await smtp.hold;
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onStop(() => new Promise((resolve) => server.close(resolve)));
  return Object.assign(smtp, {
    mailsTo: (address) => smtp.mails.filter(({ recipients }) => recipients.includes(address)),
    settings: {
      SMTP_URL: `smtp://mailer:${encodeURIComponent(smtp.password)}@127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: 'ScamSieve <no-reply@checker.example>',
    },
  });
}

/** Twilio's "create a Message", as its reference describes it. `refusals` has `[status, code]` pairs by number. */
export async function startSmsServer(onStop) {
  const [sid, token] = [`AC${'0'.repeat(32)}`, 'sms-auth-token'];
  const sms = { refusals: {}, texts: [] };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const answer = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const refuse = (status, code) => answer(status, { status, code, message: `Cannot send to ${form.To}` });

    if (method !== 'POST' || url !== `/2010-04-01/Accounts/${sid}/Messages.json`) return refuse(404, 20404);
    if (headers.authorization !== `Basic ${btoa(`${sid}:${token}`)}`) return refuse(401, 20003);
    if (!headers['content-type']?.startsWith('application/x-www-form-urlencoded')) return refuse(400, 21604);
    const refusal = sms.refusals[form.To]?.shift();
    if (refusal) return refuse(...refusal);
    sms.texts.push(form);
    answer(201, { sid: `SM${'0'.repeat(32)}`, status: 'queued', to: form.To, from: form.From, body: form.Body });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onStop(() => server.close().closeAllConnections());
  const SMS_API_URL = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(sms, {
    settings: { SMS_API_URL, SMS_ACCOUNT_SID: sid, SMS_AUTH_TOKEN: token, SMS_FROM: '+12025550100' },
  });
}
