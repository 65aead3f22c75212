apiVersion: apps/v1
kind: Deployment
metadata: { name: gateway, labels: { tier: process } }
spec:
  selector: { matchLabels: { app: gateway } }
  template:
    metadata: { labels: { app: gateway } }
    spec:
      containers:
        - name: scamsieve
          args: [service, gateway]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: scamsieve-kafka, optional: true }
          env:
            - name: GATEWAY_SECRET
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: GATEWAY_SECRET } }
            - name: SCAN_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: SCAN_SEAL_KEYS } }
            - name: AUTH_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: AUTH_SEAL_KEYS } }
            - name: REPORTS_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: REPORTS_SEAL_KEYS } }
            - name: AFFILIATE_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: AFFILIATE_SEAL_KEYS } }
            - name: NOTIFICATIONS_SEAL_KEYS
              valueFrom: { secretKeyRef: { name: scamsieve-keys, key: NOTIFICATIONS_SEAL_KEYS } }
            - name: REDIS_CACHE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: REDIS_CACHE_URL } }
          resources:
            requests: { cpu: 800m, memory: 256Mi }
            limits: { cpu: '2', memory: 512Mi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: gateway }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gateway }
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: gateway }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app: gateway } }
---
apiVersion: v1
kind: Service
metadata: { name: gateway }
spec:
  selector: { app: gateway }
  ports: [{ name: http, port: 80, targetPort: http }]
