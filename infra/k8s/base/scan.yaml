apiVersion: apps/v1
kind: Deployment
metadata: { name: scan, labels: { tier: process } }
spec:
  selector: { matchLabels: { app: scan } }
  template:
    metadata: { labels: { app: scan } }
    spec:
      containers:
        - name: scamsieve
          args: [service, scan]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: scamsieve-kafka, optional: true }
          env:
            - name: SCAN_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: SCAN_SEAL_KEYS } }
            - name: SCAN_HASH_KEY
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: SCAN_HASH_KEY } }
            - name: NOTIFICATIONS_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: NOTIFICATIONS_SEAL_KEYS } }
            - name: REDIS_CACHE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: REDIS_CACHE_URL } }
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: DATABASE_URL } }
            - name: REDIS_JOBS_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: REDIS_JOBS_URL } }
          resources:
            requests: { cpu: 800m, memory: 400Mi }
            limits: { cpu: '2', memory: 768Mi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: scan }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: scan }
  minReplicas: 2
  maxReplicas: 12 # one for each partition
  metrics:
    - type: External
      external:
        metric: { name: scamsieve_requests_waiting, selector: { matchLabels: { owner: scan } } }
        target: { type: AverageValue, averageValue: '100' }
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: scan }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app: scan } }
