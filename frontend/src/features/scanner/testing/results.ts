import type { ScanResult, Signal } from '@scamsieve/contracts/scan/result';

export function signal(message: string, start?: number, end?: number, tone: Signal['tone'] = 'warning'): Signal {
  return { id: 'message.example', message, tone, start, end };
}

export function result(overrides: Partial<ScanResult> = {}): ScanResult {
  return {
    id: 'result-1',
    contentType: 'message',
    riskLevel: 'high',
    score: 0.97,
    confidence: 0.934,
    scamType: 'Phishing Email/Message',
    scamKind: 'delivery',
    analysis: 'This is very likely a scam.',
    redFlags: ['It asks for a fee.'],
    signals: [signal('It asks for a fee.', 0, 7)],
    recommendation: 'Do not pay.',
    nextSteps: ['Block the sender.'],
    notChecked: [{ id: 'sender', message: 'Who really sent it.' }],
    questions: [],
    language: 'en',
    engineVersion: 'test',
    ...overrides,
  };
}
