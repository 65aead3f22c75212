import type { PhoneSignalId } from '../signals.ts';

export const pt: Record<PhoneSignalId, string> = {
  'phone.premium_rate': 'Este é um número de tarifa especial. Ligar ou enviar mensagem pode custar caro.',
  'phone.satellite': 'Este é um número de rede via satélite ou internacional. Ligar pode custar caro.',
  'phone.looks_like_mobile':
    'Este número britânico 070 parece um celular, mas encaminha as chamadas e pode custar mais.',
  'phone.one_ring_range':
    'Este é um número internacional ({country}) de uma faixa usada em chamadas de “um toque”, em que retornar sai caro.',
  'phone.maybe_premium':
    'Em pelo menos um país ({country}) este é um número de tarifa especial. Escolha o seu país para ter certeza.',
  'phone.disguised_digits':
    'O número está escrito com caracteres que imitam algarismos. Isso é feito para escapar dos filtros.',
  'phone.impossible': 'Esse número não pode existir. Se apareceu numa chamada, foi falsificado ou copiado errado.',
  'phone.unassigned': 'Este número não está numa faixa que saibamos estar em uso.',
  'phone.country_unknown':
    'Não conseguimos saber de que país é este número. Acrescente o código do país, como +55 ou +351.',
  'phone.foreign': 'Este número é do exterior ({country}).',
  'phone.mobile': 'Este é um número de celular ({country}).',
  'phone.landline': 'Este é um número de telefone fixo ({country}).',
  'phone.toll_free': 'Este é um número gratuito ({country}). Qualquer pessoa pode contratar um.',
  'phone.internet_line': 'Este é um número de telefonia pela internet ({country}). Pode ser usado de qualquer lugar.',
  'phone.ordinary': 'Este é um número com formato válido ({country}).',
  'phone.international_service': 'Este é um número de serviço internacional que não pertence a nenhum país.',
  'phone.short_code': 'Este é um número curto. O dono e o preço dependem do país e da operadora.',
  'phone.helpline': 'Este é um número oficial de ajuda ou denúncia: {name} ({country}), segundo dados de {year}.',
};
