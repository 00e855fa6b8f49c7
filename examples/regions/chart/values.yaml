replicas: 1
host: localhost
database:
  password: ''
