import type { PhoneSignalId } from '../signals.ts';

export const es: Record<PhoneSignalId, string> = {
  'phone.premium_rate': 'Es un número de tarificación especial. Llamar o escribirle puede costar mucho.',
  'phone.satellite': 'Es un número de una red satelital o internacional. Llamar puede costar mucho.',
  'phone.looks_like_mobile': 'Este número británico 070 parece un móvil, pero desvía las llamadas y puede costar más.',
  'phone.one_ring_range':
    'Es un número internacional ({country}) de un rango usado en llamadas de «un solo tono», que sale caro devolver.',
  'phone.maybe_premium':
    'En al menos un país ({country}) es un número de tarificación especial. Elija su país para salir de dudas.',
  'phone.disguised_digits':
    'El número está escrito con caracteres que imitan cifras. Se hace para esquivar los filtros.',
  'phone.impossible': 'Ese número no puede existir. Si apareció en una llamada, se falsificó o se copió mal.',
  'phone.unassigned': 'Este número no está en un rango que sepamos que está en uso.',
  'phone.country_unknown': 'No podemos saber de qué país es este número. Añada su prefijo internacional, como +34.',
  'phone.foreign': 'Este número es del extranjero ({country}).',
  'phone.mobile': 'Es un número de móvil ({country}).',
  'phone.landline': 'Es un número de teléfono fijo ({country}).',
  'phone.toll_free': 'Es un número gratuito ({country}). Cualquiera puede contratar uno.',
  'phone.internet_line': 'Es un número de telefonía por internet ({country}). Puede usarse desde cualquier lugar.',
  'phone.ordinary': 'Es un número bien formado ({country}).',
  'phone.international_service': 'Es un número de servicio internacional que no pertenece a ningún país.',
  'phone.short_code': 'Es un número corto. Su titular y su precio dependen del país y de la operadora.',
  'phone.helpline': 'Es un número oficial de ayuda o denuncia: {name} ({country}), según datos de {year}.',
};
