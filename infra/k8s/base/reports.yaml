apiVersion: apps/v1
kind: Deployment
metadata: { name: reports, labels: { tier: process } }
spec:
  selector: { matchLabels: { app: reports } }
  template:
    metadata: { labels: { app: reports } }
    spec:
      containers:
        - name: scamsieve
          args: [service, reports]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: scamsieve-kafka, optional: true }
          env:
            - name: REPORTS_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: REPORTS_SEAL_KEYS } }
            - name: REDIS_CACHE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: REDIS_CACHE_URL } }
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: DATABASE_URL } }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { cpu: '2', memory: 512Mi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: reports }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: reports }
  minReplicas: 2
  maxReplicas: 6 # one for each partition
  metrics:
    - type: External
      external:
        metric: { name: scamsieve_requests_waiting, selector: { matchLabels: { owner: reports } } }
        target: { type: AverageValue, averageValue: '20' }
    - type: External
      external:
        metric: { name: scamsieve_event_lag, selector: { matchLabels: { owner: reports } } }
        target: { type: AverageValue, averageValue: '1000' }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: reports }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app: reports } }
