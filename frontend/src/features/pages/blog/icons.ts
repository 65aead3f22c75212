import {
  BriefcaseBusiness,
  Gift,
  Headset,
  Heart,
  KeyRound,
  Landmark,
  Package,
  ShoppingBag,
  TrendingUp,
  UsersRound,
  type LucideIcon,
} from 'lucide-react';
import type { GuideSlug } from './guides.ts';

export const GUIDE_ICONS: Record<GuideSlug, LucideIcon> = {
  'parcel-and-toll-texts': Package,
  'bank-impersonation': Landmark,
  'fake-sign-in-pages': KeyRound,
  'tech-support': Headset,
  'family-emergency': UsersRound,
  romance: Heart,
  'fake-shops-and-buyers': ShoppingBag,
  'job-and-task-scams': BriefcaseBusiness,
  'investment-and-crypto': TrendingUp,
  'prizes-and-recovery-offers': Gift,
};
