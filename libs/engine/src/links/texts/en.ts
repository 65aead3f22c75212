import type { LinkSignalId } from '../signals.ts';

export const en: Record<LinkSignalId, string> = {
  'link.runs_code': 'This is not a web address. A “{scheme}:” link runs or shows content hidden in the link itself.',
  'link.unreadable': 'This is not a well-formed web address, so we cannot be sure where it leads.',
  'link.not_web': 'This “{scheme}:” link opens an app or a file, not a web page. We cannot check what it does there.',
  'link.homograph':
    'The address {host} only looks like {official}, which belongs to {brand}. It uses the look-alike character {character}.',
  'link.brand_domain_as_prefix': 'The address contains {official}, but it really leads to {domain}, not to {brand}.',
  'link.brand_typo': 'The address {host} is spelled almost like the name {brand}, whose own site is {official}.',
  'link.mixed_scripts': 'The address {host} mixes alphabets: {character} only looks like an ordinary letter.',
  'link.poses_as_government':
    'The address {host} is made to look like a government site, but has no government ending.',
  'link.brand_in_subdomain':
    'The address shows the name {brand}, but the site is {domain}. Their own site is {official}.',
  'link.brand_in_name':
    'The address {domain} uses the name {brand}, but is not one we know as theirs, such as {official}.',
  'link.brand_in_path': 'The link names {brand} after the slash, but the site is {domain}, not {official}.',
  'link.user_info': 'Browsers ignore everything before the “@” in this link. It really leads to {host}.',
  'link.text_mismatch': 'The link shows {shown}, but it really leads to {host}.',
  'link.decoy_host': 'The “{decoy}” in this link is a decoy. It really leads to {host}.',
  'link.encoded_host': 'The address is written in a code that hides where it leads: {host}.',
  'link.hidden_characters': 'Invisible characters are hidden in the address {host}. This is done to slip past filters.',
  'link.ip_host': 'The link leads to a bare number, {host}, instead of a name. Companies rarely send such links.',
  'link.ipfs': 'The page is on IPFS, a file network where anyone can publish without giving a name.',
  'link.temporary_host': 'The address comes from {service}, a service for temporary addresses that anyone can use.',
  'link.risky_ending':
    'The address ends in “.{ending}”. Honest sites use this ending too, but scams use it unusually often.',
  'link.shortener': 'This is a short link from {host}. It hides where it really leads.',
  'link.shared_host': 'Anyone can publish on {service}, so that name says nothing about who is behind this page.',
  'link.private_address': 'The address {host} only works inside your own device or network.',
  'link.program_download': 'The link downloads a program ({file}) from outside an app store.',
  'link.hidden_page': 'The page sits in a site’s technical folders, where intruders often hide fake pages.',
  'link.bait_words': 'The address uses words that scam sites favour: {words}.',
  'link.resembles_scams': 'The way this address is put together resembles known scam links.',
  'link.forwards': 'The link starts at {wrapper} and points on to {host}, so we checked that address.',
  'link.official': '{domain} is an official address of {brand}.',
  'link.institution': '{domain} has an ending reserved for public bodies, schools or licensed banks.',
  'link.popular': '{domain} is a well-known site.',
};
