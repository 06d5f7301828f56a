apiVersion: v1
kind: Service
metadata:
  name: api
  namespace: tides
spec:
  type: NodePort
  selector:
    app: tides
  ports:
  - port: 8080
    nodePort: 30080
