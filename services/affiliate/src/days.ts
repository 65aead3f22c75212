/** Days are UTC's, whatever time zone the database has. */
export const TODAY = "(now() AT TIME ZONE 'UTC')::date";
