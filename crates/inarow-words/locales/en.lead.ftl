
## Certificates

checker-too-slow = the win takes longer than is claimed
checker-stopped = the check was stopped
