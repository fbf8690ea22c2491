# A Ray cluster, and a nightly job that runs on it. Needs the KubeRay operator, your image in place of
# formtree:cpu and formtree:cuda, your bucket, and:
#   kubectl create secret generic formtree --from-literal=RAY_AUTH_TOKEN="$(openssl rand -hex 32)" \
#       --from-literal=FORMTREE_DB=postgresql://USER:PASSWORD@HOST/NAME
apiVersion: v1
kind: ServiceAccount
metadata:
  name: formtree
  annotations:
    # A role with the policy of aws/iam-policy.json.
    eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/formtree
---
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: formtree
spec:
  rayVersion: 2.61.0
  headGroupSpec:
    rayStartParams: {num-cpus: "0", disable-usage-stats: "true"}
    template:
      spec:
        serviceAccountName: formtree
        containers:
          - name: ray
            image: formtree:cpu
            env: &ray-access
              - {name: RAY_AUTH_MODE, value: token}
              - name: RAY_AUTH_TOKEN
                valueFrom: {secretKeyRef: {name: formtree, key: RAY_AUTH_TOKEN}}
            resources:
              limits: {cpu: "2", memory: 8Gi}
  # A run follows these numbers as they change: kubectl edit raycluster formtree
  workerGroupSpecs:
    - groupName: cpu
      replicas: 2
      minReplicas: 0
      maxReplicas: 32
      rayStartParams: {}
      template:
        spec:
          serviceAccountName: formtree
          containers:
            - name: ray
              image: formtree:cpu
              env: *ray-access
              resources:
                limits: {cpu: "8", memory: 20Gi}
    - groupName: gpu
      replicas: 0
      minReplicas: 0
      maxReplicas: 4
      rayStartParams: {}
      template:
        spec:
          serviceAccountName: formtree
          containers:
            - name: ray
              image: formtree:cuda
              env: *ray-access
              resources:
                limits: {cpu: "4", memory: 16Gi, nvidia.com/gpu: "1"}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: formtree
spec:
  schedule: "0 2 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      podFailurePolicy:
        rules:
          # Exit 1 is a finished run with bad files, which a second try would not mend.
          - action: FailJob
            onExitCodes: {operator: In, values: [1]}
      template:
        metadata:
          labels: {app.kubernetes.io/name: formtree}
        spec:
          serviceAccountName: formtree
          restartPolicy: Never
          containers:
            - name: formtree
              image: formtree:cpu
              # The run must stand on a node of the cluster, so its pod joins as one with no cores to give.
              # A failed start must not exit with 1, which would cancel the retries.
              command: [sh, -c]
              args:
                - >-
                  ray start --address "$FORMTREE_RAY_ADDRESS" --num-cpus 0 --disable-usage-stats
                  || exit 2; exec formtree extract s3://my-documents/inbox/
              env:
                - {name: RAY_AUTH_MODE, value: token}
                - {name: FORMTREE_RAY_ADDRESS, value: "formtree-head-svc:6379"}
                - {name: FORMTREE_LOG_FORMAT, value: json}
              envFrom:
                - secretRef: {name: formtree}
              resources:
                limits: {cpu: "2", memory: 6Gi}
---
# Whoever reaches Ray can run code on it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: formtree
spec:
  podSelector:
    matchLabels: {ray.io/cluster: formtree}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {ray.io/cluster: formtree}
        - podSelector:
            matchLabels: {app.kubernetes.io/name: formtree}
