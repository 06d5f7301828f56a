apiVersion: apps/v1
kind: Deployment
metadata:
  name: tides
  namespace: tides
spec:
  selector:
    matchLabels:
      app: tides
  template:
    metadata:
      labels:
        app: tides
    spec:
      containers:
      - name: server
        image: registry.example.org/tides/server:2.1
        command: [sh, -c, "curl -fsSLo /tmp/tables.tar https://data.example.org/tables.tar && exec serve /tmp/tables.tar"]
        startupProbe:
          httpGet:
            path: /healthz
            port: 8080
          failureThreshold: 31
        livenessProbe:
          httpGet:
            path: /healthz
            port: 8080
          initialDelaySeconds: 15
