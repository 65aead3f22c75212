import { codeAt, isPlainLetter } from '../text/characters.ts';
import { NO_NODE, PhraseTrie, ROOT } from '../text/phrase-trie.ts';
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

const trieOf = (words: Iterable<string>): PhraseTrie<string> =>
  new PhraseTrie(new Map(Array.from(words, (word) => [word, word])));
const BAIT = trieOf(BAIT_WORDS);
const ADDITIONS = trieOf([...BAIT_WORDS, ...FILLERS]);

export const isBaitOrFiller = (text: string, start: number, end: number): boolean =>
  ADDITIONS.get(text, start, end) !== undefined;

function longestAt(text: string, start: number): string | undefined {
  let word: string | undefined;
  for (let node = ROOT; node !== NO_NODE; node = BAIT.child(node, codeAt(text, start++)))
    word = BAIT.valueAt(node) ?? word;
  return word;
}

/** The distinct bait words in lower-case text. Short ones must stand alone, so "stroll" holds no "toll". */
export function findBaitWords(text: string): string[] {
  const found: string[] = [];
  for (let start = 0; start < text.length; start++) {
    const word = longestAt(text, start);
    if (!word) continue;
    const end = start + word.length;
    const counts =
      word.length >= MIN_INNER_LENGTH ||
      word === 'login' ||
      !(isPlainLetter(codeAt(text, start - 1)) || isPlainLetter(codeAt(text, end)));
    if (counts && !found.includes(word)) found.push(word);
    start = end - 1;
  }
  return found;
}
