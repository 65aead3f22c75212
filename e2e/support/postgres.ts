import pg from 'pg';

export async function query(databaseUrl: string, text: string, values: unknown[] = []) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}
