import type { Texts } from './texts.ts';

export const fr: Texts = {
  'message.asks_for_code': 'Le message vous demande de transmettre un code de sécurité. Ce code ouvre votre compte.',
  'message.asks_for_some_code': 'Le message vous demande de transmettre un code. Vérifiez bien à quoi il sert.',
  'message.asks_for_password':
    'Le message demande votre mot de passe ou votre code secret. Aucune vraie entreprise ne le fait.',
  'message.asks_for_seed_phrase':
    'Le message demande les mots de récupération de votre portefeuille. Qui les possède peut le vider.',
  'message.asks_for_card': 'Le message vous demande d’envoyer vos coordonnées bancaires ou de carte.',
  'message.asks_for_identity': 'Le message vous demande d’envoyer des données personnelles ou des papiers d’identité.',
  'message.asks_to_verify': 'Le message vous demande de vous connecter ou de confirmer des informations par un lien.',
  'message.asks_for_safe_account':
    'Le message vous dit de virer votre argent sur un compte « sécurisé ». Les banques et la police ne le font jamais.',
  'message.asks_for_gift_cards':
    'Le message demande des cartes cadeaux, qui valent de l’argent liquide et sont intraçables.',
  'message.asks_to_pass_on': 'Le message vous demande de faire suivre de l’argent ou des colis pour quelqu’un d’autre.',
  'message.asks_to_connect_wallet':
    'Le message vous demande de connecter votre portefeuille de cryptomonnaies à un site.',
  'message.asks_for_crypto': 'Le message demande un paiement en cryptomonnaie, impossible à annuler.',
  'message.asks_for_wire': 'Le message vous demande de payer d’une façon difficile à annuler.',
  'message.asks_for_fee': 'Le message demande des frais avant que vous receviez quelque chose.',
  'message.asks_for_money': 'Le message vous demande d’envoyer ou de prêter de l’argent.',
  'message.asks_for_payment': 'Le message vous demande un paiement.',
  'message.asks_to_run_command': 'Le message vous dit d’exécuter une commande sur votre ordinateur.',
  'message.asks_for_remote_access':
    'Le message demande un programme qui permet à un tiers de contrôler votre appareil.',
  'message.asks_to_install': 'Le message vous demande d’installer ou de télécharger quelque chose depuis un lien.',
  'message.asks_to_reopen':
    'Le message vous dit de répondre puis de le rouvrir, ce qui désactive la protection de votre téléphone contre les liens.',
  'message.asks_to_call': 'Le message veut vous faire appeler un numéro choisi par l’expéditeur.',
  'message.asks_to_switch_app': 'Le message veut poursuivre la conversation sur une messagerie.',
  'message.asks_for_secrecy': 'Le message vous demande de n’en parler à personne.',
  'message.blackmail': 'Le message menace de diffuser des contenus privés si vous ne payez pas.',
  'message.fortune': 'Le message offre une fortune venant d’un inconnu.',
  'message.arrest_threat': 'Le message menace d’une arrestation ou de poursuites.',
  'message.sure_returns': 'Le message promet des gains sûrs ou très élevés. Aucun vrai placement ne le peut.',
  'message.recovery_offer': 'Le message propose de récupérer de l’argent que vous avez perdu.',
  'message.easy_job': 'Le message offre un bon salaire pour très peu de travail.',
  'message.odd_buyer': 'L’acheteur propose une façon inhabituelle de payer ou de retirer l’objet.',
  'message.new_bank_details': 'Le message annonce un changement de coordonnées bancaires.',
  'message.relative_new_number': 'Le message dit venir d’un proche qui écrit d’un nouveau numéro.',
  'message.relative_in_trouble': 'Le message dit qu’un proche a des ennuis et a besoin d’argent.',
  'message.device_alert': 'Le message affirme que votre appareil a un virus ou a été piraté.',
  'message.surprise_charge': 'Le message signale un achat et donne un numéro à appeler si ce n’était pas vous.',
  'message.airdrop': 'Le message offre des cryptomonnaies gratuites.',
  'message.prize': 'Le message dit que vous avez gagné ou reçu quelque chose.',
  'message.unpaid_charge': 'Le message dit que vous devez un péage, une amende ou un impôt.',
  'message.romance': 'Le message mêle l’affection à une demande.',
  'message.delivery_problem': 'Le message signale un problème de livraison.',
  'message.account_problem': 'Le message dit que votre compte est bloqué ou menacé.',
  'message.refund_offer': 'Le message propose un remboursement ou un versement par un lien.',
  'message.service_ending': 'Le message dit qu’un service ou vos points vont bientôt expirer.',
  'message.wrong_number': 'Cela ressemble au bonjour d’un inconnu ou à une erreur de numéro.',
  'message.risky_deal': 'Le message propose un prix invraisemblable ou une vente sans protection de l’acheteur.',
  'message.unusual_activity': 'Le message signale une activité inhabituelle ou un problème de paiement.',
  'message.charity_appeal': 'Le message demande des dons par un moyen intraçable.',
  'message.threatens_loss': 'Le message annonce une pénalité ou une perte si vous n’agissez pas.',
  'message.urgency': 'Le message vous presse d’agir vite.',
  'message.generic_greeting': 'Le message ne vous appelle pas par votre nom.',
  'message.sender_mismatch': 'Le message cite {brand}, mais le lien mène à {host}, que nous ne lui connaissons pas.',
  'message.unknown_destination': 'Le lien mène à {host}, et nous ne savons pas qui est derrière.',
  'message.instructs_checker': 'Le message contient des instructions destinées à tromper les contrôles automatiques.',
  'message.disguised_letters':
    'Certains mots utilisent des lettres d’apparence semblable, une ruse pour passer les filtres.',
  'message.hidden_characters': 'Certains mots cachent des caractères invisibles, une ruse pour passer les filtres.',
  'message.wording': 'La formulation ressemble à celle d’arnaques connues.',
  'message.contains_code': 'Le message contient un code. Gardez-le pour vous.',
  'message.warns_not_to_share':
    'Le message vous dit de ne pas partager votre code ou mot de passe, comme le font les vrais avis.',
  'message.points_to_own_channel':
    'Le message renvoie à une application ou un numéro que vous avez déjà, ou ne vous demande rien.',
  'message.sender_matches': 'Ses liens mènent au propre site de {brand}.',

  'answer.unknown_sender': 'Vous ne connaissez pas l’expéditeur.',
  'answer.not_confirmed': 'Vous ne l’avez pas vérifié à un numéro que vous aviez déjà.',
  'answer.code_not_requested':
    'Vous n’avez pas demandé ce code : quelqu’un essaie peut-être d’entrer dans votre compte.',
  'answer.expected': 'Votre réponse explique ce message.',

  'analysis.high': 'C’est très probablement une arnaque.',
  'analysis.medium': 'C’est peut-être une arnaque : restez sur vos gardes.',
  'analysis.low': 'Aucun signe d’alerte trouvé. Ce n’est pas une garantie.',
  'analysis.low_with_warnings': 'Quelques points attirent l’attention, mais pas assez pour parler d’arnaque.',
  'analysis.undecided': 'Le texte seul ne permet pas de dire s’il s’agit d’une arnaque.',

  'kind.account_phishing': 'Cela ressemble à une tentative d’obtenir votre mot de passe ou vos données personnelles.',
  'kind.bank_impersonation': 'Quelqu’un semble se faire passer pour votre banque.',
  'kind.delivery': 'Cela ressemble à un faux avis de livraison.',
  'kind.toll_fine_tax': 'Cela ressemble à un faux avis de péage, d’amende, d’impôt ou de remboursement.',
  'kind.telecom_utility': 'Quelqu’un semble se faire passer pour votre opérateur ou votre fournisseur d’énergie.',
  'kind.code_theft': 'Cela ressemble à une tentative de prendre un compte grâce à votre code.',
  'kind.payment_redirect': 'Cela ressemble à une tentative de détourner un paiement.',
  'kind.malware': 'Cela ressemble à une tentative d’installer un logiciel nuisible sur votre appareil.',
  'kind.brand_lookalike': 'Cela ressemble à un site qui en imite un autre, bien connu.',
  'kind.shopping': 'Cela ressemble à une fausse boutique ou à un faux vendeur.',
  'kind.wallet_drain': 'Cela ressemble à une tentative de vider un portefeuille de cryptomonnaies.',
  'kind.tech_support': 'Cela ressemble à un faux support technique.',
  'kind.callback_invoice': 'Cela ressemble à un faux reçu, destiné à vous faire appeler.',
  'kind.authority_threat': 'Quelqu’un semble se faire passer pour la police ou une administration.',
  'kind.premium_call': 'Appeler ce numéro peut coûter très cher.',
  'kind.job_task': 'Cela ressemble à une fausse offre d’emploi.',
  'kind.money_mule': 'Cela ressemble à une tentative de vous faire transférer de l’argent ou des biens volés.',
  'kind.investment': 'Cela ressemble à un faux placement.',
  'kind.family_emergency': 'Quelqu’un semble se faire passer pour un proche ou un ami.',
  'kind.romance': 'Quelqu’un semble jouer sur les sentiments pour obtenir de l’argent.',
  'kind.wrong_number':
    'Les escrocs commencent souvent par une aimable « erreur de numéro » et demandent de l’argent plus tard.',
  'kind.marketplace_buyer': 'Cela ressemble à un faux acheteur.',
  'kind.prize_advance_fee': 'Cela ressemble à un faux gain ou à un faux héritage.',
  'kind.extortion':
    'Cela ressemble à du chantage. Ces menaces sont envoyées en masse et sont le plus souvent du bluff.',
  'kind.recovery': 'Cela ressemble à une fausse offre de récupérer de l’argent perdu.',
  'kind.charity': 'Cela ressemble à un faux appel aux dons.',

  'advice.low_message':
    'Si ce message vous surprend, vérifiez auprès de l’expéditeur par une application ou un numéro que vous connaissez déjà.',
  'advice.low_link': 'Avant de vous connecter ou de payer, vérifiez que l’adresse est bien celle attendue.',
  'advice.low_phone':
    'Si l’appelant demande de l’argent ou des codes, raccrochez et appelez un numéro que vous connaissez déjà.',
  'advice.answer_first': 'Répondez à la question avant de donner suite à ce message.',
  'advice.check_directly':
    'N’utilisez ni ses liens ni ses numéros. Vérifiez dans l’application ou sur le site que vous utilisez d’habitude.',
  'advice.call_bank':
    'Ne répondez pas et ne déplacez pas d’argent. Appelez votre banque au numéro inscrit sur votre carte.',
  'advice.confirm_by_phone':
    'N’envoyez pas d’argent pour l’instant. Appelez d’abord la personne au numéro que vous aviez déjà.',
  'advice.keep_code': 'Ne donnez le code à personne, même à quelqu’un que vous connaissez.',
  'advice.protect_account':
    'Ne donnez le code à personne. Changez votre mot de passe dans l’application ou sur le site du service.',
  'advice.do_not_open': 'N’ouvrez pas ce lien et ne saisissez rien sur la page.',
  'advice.do_not_call': 'Ne rappelez pas. Si vous êtes en ligne, vous pouvez simplement raccrocher.',
  'advice.do_not_pay': 'N’envoyez pas d’argent et ne donnez pas vos informations.',
  'advice.do_not_install': 'N’installez, n’ouvrez et n’exécutez rien qui en provienne.',
  'advice.do_not_reply': 'Ne répondez pas, même pour dire non.',
  'advice.do_not_connect': 'Ne connectez pas votre portefeuille et ne donnez pas ses mots de récupération.',
  'advice.do_not_give_in': 'Ne payez pas et ne répondez pas. Ce n’est pas votre faute.',

  'step.if_paid':
    'Si vous avez déjà payé ou donné votre carte, appelez votre banque maintenant. Ignorez quiconque propose de récupérer l’argent.',
  'step.if_password':
    'Si vous avez déjà donné un mot de passe ou un code, changez le mot de passe sur le vrai site et activez la validation en deux étapes.',
  'step.if_installed':
    'Si vous avez déjà installé quelque chose, coupez internet, puis appelez votre banque et changez vos mots de passe depuis un autre appareil.',
  'step.if_identity': 'Si vous avez déjà envoyé des papiers d’identité, prévenez votre banque et la police.',
  'step.if_wallet':
    'Si vous avez déjà connecté votre portefeuille ou donné ses mots, transférez ce qui reste vers un nouveau portefeuille.',
  'step.keep_evidence': 'Conservez les messages comme preuves.',
  'step.talk': 'Parlez-en à une personne de confiance. Rien ne presse.',
  'step.block': 'Bloquez l’expéditeur ou le numéro.',
  'step.report': 'Vous pouvez le signaler à votre banque ou à la police.',
  'step.report_to': 'Vous pouvez le signaler ici : {channel}',
  'step.never_share': 'Ne donnez jamais un mot de passe ou un code à quelqu’un qui vous contacte.',

  'unchecked.sender': 'Qui l’a réellement envoyé. Les noms et les numéros peuvent être falsifiés.',
  'unchecked.page': 'La page derrière le lien. Nous ne l’avons pas ouverte.',
  'unchecked.caller_id': 'Qui appelle réellement. Le numéro affiché sur votre téléphone peut être falsifié.',
  'unchecked.threat_lists': 'Les listes de liens et de numéros signalés.',
  'unchecked.models':
    'Seules les règles de base ont été appliquées, sans les modèles entraînés : davantage d’arnaques peuvent nous échapper.',
  'unchecked.some_links': 'Les liens étaient nombreux : seuls les plus douteux ont été entièrement vérifiés.',

  'question.know_sender': 'Connaissez-vous l’expéditeur ?',
  'question.confirmed_by_phone':
    'Cette personne l’a-t-elle confirmé, de vive voix ou à un numéro que vous aviez déjà ?',
  'question.asked_for_code': 'Venez-vous de demander ce code vous-même ?',
  'option.yes': 'Oui',
  'option.no': 'Non',
  'option.unsure': 'Je ne sais pas',
};
