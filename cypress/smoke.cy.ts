const SCAM = 'Your parcel is held. Pay the fee now: https://parcel-fee.example/pay';

/** In English, with the optional cookies declined, whatever the machine's own settings. */
function open(path: string): void {
  cy.visit(path, {
    onBeforeLoad({ localStorage }) {
      localStorage.setItem('scamsieve.language', 'en');
      localStorage.setItem('scamsieve.consent', JSON.stringify({ analytics: false, referral: false, at: Date.now() }));
    },
  });
}

/** Registers through the form. The account is deleted after the test, and its reports with it. */
function register(password: string): void {
  const email = `smoke-test-${Date.now()}@example.org`;
  open('/auth');
  cy.contains('[role=tab]', 'Create Account').click();
  cy.get('[name=email]').type(email);
  cy.get('[name=password]').type(password, { log: false });
  cy.get('[name=confirmPassword]').type(password, { log: false });
  cy.get('[name=agree]').check();
  cy.contains('button[type=submit]', 'Create Account').click();
  cy.contains('Registration successful');
  cy.request('/api/auth/user').its('body.email').should('equal', email);
}

describe('a guest', () => {
  it('scans a scam, and is told why it is one', () => {
    cy.intercept('POST', '/api/scan').as('scan');
    open('/');
    cy.get('#scan-tool textarea').type(SCAM, { delay: 0 });
    cy.contains('button', 'SCAN NOW').click();
    // The page would also show a result with the server down, so the server's answer is checked.
    cy.wait('@scan').its('response.body.riskLevel').should('equal', 'high');
    cy.contains('h2', 'High risk').should('be.visible');
    cy.contains('Warning signs');
  });
});

describe('a new user', () => {
  const password = Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');

  beforeEach(() => register(password));
  afterEach(() =>
    cy.request({ method: 'DELETE', url: '/api/account', body: { currentPassword: password }, log: false }),
  );

  it('registers, and is still signed in on the next page', () => {
    open('/profile');
    cy.contains('h2', 'Your details');
  });

  it('reports a scam', () => {
    open('/report');
    cy.get('main [name=type]').select('Other');
    cy.get('main [name=content]').type(`Smoke test, not a real report. ${SCAM}`, { delay: 0 });
    cy.get('main [name=consent]').check();
    cy.contains('button', 'Submit Report').click();
    cy.contains('Report submitted');
  });
});
