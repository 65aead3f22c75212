apiVersion: v1
kind: Service
metadata: { name: redis-cache }
spec:
  selector: { app: redis-cache }
  ports: [{ name: tcp-6379, port: 6379 }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: redis-cache }
spec:
  serviceName: redis-cache
  selector: { matchLabels: { app: redis-cache } }
  template:
    metadata: { labels: { app: redis-cache, tier: store } }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: { runAsNonRoot: true, runAsUser: 999, fsGroup: 999, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: redis-cache
          image: redis:7.4-alpine
          args: [redis-server, --save, '', --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]
          readinessProbe: { tcpSocket: { port: 6379 }, periodSeconds: 5 }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
---
apiVersion: v1
kind: Service
metadata: { name: redis-jobs }
spec:
  selector: { app: redis-jobs }
  ports: [{ name: tcp-6379, port: 6379 }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: redis-jobs }
spec:
  serviceName: redis-jobs
  selector: { matchLabels: { app: redis-jobs } }
  template:
    metadata: { labels: { app: redis-jobs, tier: store } }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: { runAsNonRoot: true, runAsUser: 999, fsGroup: 999, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: redis-jobs
          image: redis:7.4-alpine
          args: [redis-server, --save, '', --appendonly, 'yes', --maxmemory-policy, noeviction]
          readinessProbe: { tcpSocket: { port: 6379 }, periodSeconds: 5 }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
          volumeMounts: [{ name: data, mountPath: /data }]
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 5Gi } } }
