
## Certificates

checker-too-slow = der Gewinn dauert länger als behauptet
checker-stopped = die Prüfung wurde abgebrochen
