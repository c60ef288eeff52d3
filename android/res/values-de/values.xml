<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: MIT -->
<resources>
  <string name="name">Schiffe versenken</string>
  <string name="not_saved">Die Datei wurde nicht gespeichert. Versuch es noch mal.</string>
  <string name="not_opened">Die Datei wurde nicht geöffnet. Versuch es noch mal.</string>
</resources>
