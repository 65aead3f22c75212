apiVersion: apps/v1
kind: Deployment
metadata: { name: notifications, labels: { tier: process } }
spec:
  selector: { matchLabels: { app: notifications } }
  template:
    metadata: { labels: { app: notifications } }
    spec:
      containers:
        - name: scamsieve
          args: [service, notifications]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: scamsieve-kafka, optional: true }
            - secretRef: { name: scamsieve-mail, optional: true }
          env:
            - name: NOTIFICATIONS_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: NOTIFICATIONS_SEAL_KEYS } }
            - name: REDIS_CACHE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: REDIS_CACHE_URL } }
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: DATABASE_URL } }
            - name: REDIS_JOBS_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: REDIS_JOBS_URL } }
          resources:
            requests: { cpu: 100m, memory: 192Mi }
            limits: { cpu: '2', memory: 512Mi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: notifications }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: notifications }
  minReplicas: 2
  maxReplicas: 6 # one for each partition
  metrics:
    - type: External
      external:
        metric: { name: scamsieve_event_lag, selector: { matchLabels: { owner: notifications } } }
        target: { type: AverageValue, averageValue: '1000' }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: notifications }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app: notifications } }
