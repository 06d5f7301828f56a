apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: tides
spec:
  type: NodePort
  selector:
    app: tides
  ports:
  - port: 8080
    nodePort: 30081
