import type { PhoneSignalId } from '../signals.ts';

export const fr: Record<PhoneSignalId, string> = {
  'phone.premium_rate': 'C’est un numéro surtaxé. L’appeler ou lui écrire peut coûter cher.',
  'phone.satellite': 'C’est un numéro de réseau satellite ou international. L’appeler peut coûter cher.',
  'phone.looks_like_mobile':
    'Ce numéro britannique en 070 ressemble à un mobile, mais il transfère les appels et peut coûter plus cher.',
  'phone.one_ring_range':
    'C’est un numéro international ({country}) d’une plage utilisée pour les appels à « une sonnerie », coûteux à rappeler.',
  'phone.maybe_premium':
    'Dans au moins un pays ({country}), ce numéro est surtaxé. Choisissez votre pays pour le vérifier.',
  'phone.disguised_digits':
    'Le numéro est écrit avec des caractères qui imitent des chiffres. Cela sert à échapper aux filtres.',
  'phone.impossible':
    'Ce numéro ne peut pas exister. S’il s’est affiché lors d’un appel, il a été falsifié ou mal recopié.',
  'phone.unassigned': 'Ce numéro n’est pas dans une plage que nous savons attribuée.',
  'phone.country_unknown':
    'Nous ne pouvons pas dire de quel pays vient ce numéro. Ajoutez son indicatif, par exemple +33.',
  'phone.foreign': 'Ce numéro vient de l’étranger ({country}).',
  'phone.mobile': 'C’est un numéro de mobile ({country}).',
  'phone.landline': 'C’est un numéro de ligne fixe ({country}).',
  'phone.toll_free': 'C’est un numéro gratuit ({country}). N’importe qui peut en louer un.',
  'phone.internet_line': 'C’est un numéro de téléphonie par internet ({country}). Il peut être utilisé de partout.',
  'phone.ordinary': 'C’est un numéro bien formé ({country}).',
  'phone.international_service': 'C’est un numéro de service international qui n’appartient à aucun pays.',
  'phone.short_code': 'C’est un numéro court. Son titulaire et son prix dépendent du pays et de l’opérateur.',
  'phone.helpline':
    'C’est un numéro officiel d’aide ou de signalement : {name} ({country}), selon les données de {year}.',
};
