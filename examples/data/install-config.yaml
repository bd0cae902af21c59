apiVersion: v1
baseDomain: example.com
metadata:
  name: ocp
controlPlane:
  name: master
  replicas: 3
  platform:
    openstack:
      type: m1.large
      serverGroupPolicy: anti-affinity
      zones: [az1, az2, az3]
      rootVolume:
        size: 100
        types: [fast]
        zones: [az1, az2, az3]
compute:
  - name: worker
    replicas: 5
    platform:
      openstack:
        zones: [az1, az2, az3]
platform:
  openstack:
    cloud: production
    defaultMachinePlatform:
      type: m1.medium
