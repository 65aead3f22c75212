apiVersion: v1
kind: Service
metadata: { name: mailpit }
spec:
  selector: { app: mailpit }
  ports: [{ name: tcp-1025, port: 1025 }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: mailpit }
spec:
  serviceName: mailpit
  selector: { matchLabels: { app: mailpit } }
  template:
    metadata: { labels: { app: mailpit, tier: store } }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: { runAsNonRoot: true, runAsUser: 1000, fsGroup: 1000, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: mailpit
          image: axllent/mailpit:v1.27
          readinessProbe: { tcpSocket: { port: 1025 }, periodSeconds: 5 }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 256Mi }
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
