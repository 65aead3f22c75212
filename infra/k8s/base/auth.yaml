apiVersion: apps/v1
kind: Deployment
metadata: { name: auth, labels: { tier: process } }
spec:
  selector: { matchLabels: { app: auth } }
  template:
    metadata: { labels: { app: auth } }
    spec:
      containers:
        - name: scamsieve
          args: [service, auth]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: scamsieve-kafka, optional: true }
            - secretRef: { name: scamsieve-mail, optional: true }
            - secretRef: { name: scamsieve-auth, optional: true }
          env:
            - name: AUTH_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: AUTH_SEAL_KEYS } }
            - name: AUTH_DATA_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: AUTH_DATA_KEYS } }
            - name: AUTH_HASH_KEY
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: AUTH_HASH_KEY } }
            - name: NOTIFICATIONS_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: NOTIFICATIONS_SEAL_KEYS } }
            - name: REDIS_CACHE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: REDIS_CACHE_URL } }
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: DATABASE_URL } }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { cpu: '2', memory: 512Mi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: auth }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: auth }
  minReplicas: 2
  maxReplicas: 6 # one for each partition
  metrics:
    - type: External
      external:
        metric: { name: scamsieve_requests_waiting, selector: { matchLabels: { owner: auth } } }
        target: { type: AverageValue, averageValue: '20' }
    - type: External
      external:
        metric: { name: scamsieve_event_lag, selector: { matchLabels: { owner: auth } } }
        target: { type: AverageValue, averageValue: '1000' }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: auth }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app: auth } }
