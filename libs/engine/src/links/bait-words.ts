import { wordSet } from './word-set.ts';

/** Words that scam sites add to a name, in Latin letters as they appear in addresses. */
const BAIT_WORDS = wordSet(`
  login logon signin sso auth verify verification verified validate validation secure security account accounts update
  confirm confirmation password reset recover recovery restore unlock locked suspended alert alerts appeal violation
  billing invoice payment payments refund rebate support helpdesk customer service services notice review cancel
  wallet airdrop claim claims reward rewards bonus prize giveaway gift gifts nitro promo redeem connect kyc
  delivery redelivery redeliver reschedule parcel package tracking track shipment customs toll tolls penalty unpaid
  verificar verificacion cuenta seguridad acceso cliente clientes entrega paquete envio multa multas reembolso pago
  connexion compte securite colis livraison suivi amende amendes reglement paiement remboursement renouvellement
  impaye facture dossier anmelden anmeldung konto sicherheit aktualisierung verifizierung paket sendung zoll kunden
  accesso verifica sicurezza pacco spedizione rimborso conferma acesso atendimento rastreio rastreamento resgate
  pontos taxa regularize regularizar oplata dostavka vhod platnosc przesylka weryfikacja
`);
/** Too ordinary to count alone, but telling beside a brand's name. */
const FILLERS = wordSet(
  'my www web app id pay help online official bank mail card net com us uk jp get go info center',
);
const MIN_INNER_LENGTH = 6;

const ANY_BAIT = new RegExp([...BAIT_WORDS].sort((a, b) => b.length - a.length).join('|'), 'g');

const ANY_ADDITION = [...BAIT_WORDS, ...FILLERS].join('|');
export const STARTS_OR_ENDS_WITH_BAIT = new RegExp(`^(?:${ANY_ADDITION})|(?:${ANY_ADDITION})$`);

export const isBaitOrFiller = (word: string): boolean => BAIT_WORDS.has(word) || FILLERS.has(word);

/** The distinct bait words in lower-case text. Short ones must stand alone, so "stroll" holds no "toll". */
export function findBaitWords(text: string): string[] {
  const found = new Set<string>();
  // matchAll would copy this large pattern on every call.
  for (let match = ANY_BAIT.exec(text); match; match = ANY_BAIT.exec(text)) {
    const { 0: word, index } = match;
    const neighbours = text.charAt(index - 1) + text.charAt(index + word.length);
    if (word.length >= MIN_INNER_LENGTH || word === 'login' || !/[a-z]/.test(neighbours)) found.add(word);
  }
  return [...found];
}
