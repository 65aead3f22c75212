apiVersion: batch/v1
kind: Job
metadata: { name: migrate }
spec:
  # A job cannot be changed, so it makes room for the next release's.
  ttlSecondsAfterFinished: 900
  activeDeadlineSeconds: 600
  backoffLimit: 4
  template:
    metadata: { labels: { app: migrate, tier: job } }
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: scamsieve
          image: scamsieve
          args: [migrate]
          envFrom:
            - configMapRef: { name: settings }
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: scamsieve-stores, key: DATABASE_URL } }
          resources:
            requests: { cpu: 100m, memory: 192Mi }
            limits: { cpu: '1', memory: 512Mi }
          securityContext:
            { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
          volumeMounts: [{ name: ca, mountPath: /etc/scamsieve, readOnly: true }]
      volumes: [{ name: ca, secret: { secretName: scamsieve-ca, optional: true } }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: topics }
spec:
  # A job cannot be changed, so it makes room for the next release's.
  ttlSecondsAfterFinished: 900
  activeDeadlineSeconds: 600
  backoffLimit: 4
  template:
    metadata: { labels: { app: topics, tier: job } }
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: scamsieve
          image: scamsieve
          args: [topics]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: scamsieve-kafka, optional: true }
          resources:
            requests: { cpu: 100m, memory: 192Mi }
            limits: { cpu: '1', memory: 512Mi }
          securityContext:
            { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
          volumeMounts: [{ name: ca, mountPath: /etc/scamsieve, readOnly: true }]
      volumes: [{ name: ca, secret: { secretName: scamsieve-ca, optional: true } }]
