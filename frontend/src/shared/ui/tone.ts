/** Set as `data-tone`; tokens.css holds the colours. */
export type Tone = 'neutral' | 'info' | 'calm' | 'caution' | 'danger';
