import type { Leaderboard, Nickname, Score } from '@scamsieve/contracts/score/score';
import { baseApi, remove } from '../../shared/api/base-api.ts';

export const {
  useGetScoreQuery,
  useGetLeaderboardQuery,
  useJoinLeaderboardMutation,
  useLeaveLeaderboardMutation,
  useBarNicknameMutation,
} = baseApi.enhanceEndpoints({ addTagTypes: ['Nickname'] }).injectEndpoints({
  endpoints: (build) => ({
    getScore: build.query<Score, undefined>({ query: () => '/score', providesTags: ['Scans', 'Nickname'] }),
    /** Asked again for each user, because it marks their row. */
    getLeaderboard: build.query<Leaderboard, { userId?: string }>({
      query: () => '/leaderboard',
      providesTags: (_answer, _error, { userId }) => (userId ? ['Scans', 'Nickname'] : []),
    }),
    joinLeaderboard: build.mutation<Nickname, Nickname>({
      query: (body) => ({ url: '/leaderboard', method: 'PUT', body }),
      invalidatesTags: ['Nickname'],
    }),
    leaveLeaderboard: build.mutation<object, undefined>({
      query: () => remove('/leaderboard'),
      invalidatesTags: ['Nickname'],
    }),
    barNickname: build.mutation<object, Nickname>({
      query: (body) => remove('/admin/leaderboard', body),
      invalidatesTags: ['Nickname'],
    }),
  }),
});
