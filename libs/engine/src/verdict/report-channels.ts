/** Where each country takes reports of fraud, as known in 2026. Elsewhere the advice names the bank and the police. */
export const REPORT_CHANNELS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    AE: 'ecrime.ae',
    AU: 'scamwatch.gov.au',
    CA: 'Anti-Fraud Centre, 1-888-495-8501',
    CN: '96110',
    ES: 'INCIBE, 017',
    FR: 'Info Escroqueries, 0 805 805 817',
    GB: 'Report Fraud, 0300 123 2040',
    IN: 'cybercrime.gov.in, 1930',
    IT: 'commissariatodips.it',
    JP: '#9110',
    KR: '112',
    PT: 'queixaselectronicas.mai.gov.pt',
    RU: '102',
    SA: '330330',
    SG: '1799',
    US: 'ReportFraud.ftc.gov',
  }),
);
