apiVersion: apps/v1
kind: Deployment
metadata: { name: affiliate, labels: { tier: process } }
spec:
  selector: { matchLabels: { app: affiliate } }
  template:
    metadata: { labels: { app: affiliate } }
    spec:
      containers:
        - name: scamsieve
          args: [service, affiliate]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: scamsieve-kafka, optional: true }
          env:
            - name: AFFILIATE_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: AFFILIATE_SEAL_KEYS } }
            - name: REDIS_CACHE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: REDIS_CACHE_URL } }
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: DATABASE_URL } }
          resources:
            requests: { cpu: 100m, memory: 192Mi }
            limits: { cpu: '2', memory: 512Mi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: affiliate }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: affiliate }
  minReplicas: 2
  maxReplicas: 6 # one for each partition
  metrics:
    - type: External
      external:
        metric: { name: scamsieve_requests_waiting, selector: { matchLabels: { owner: affiliate } } }
        target: { type: AverageValue, averageValue: '50' }
    - type: External
      external:
        metric: { name: scamsieve_event_lag, selector: { matchLabels: { owner: affiliate } } }
        target: { type: AverageValue, averageValue: '1000' }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: affiliate }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app: affiliate } }
