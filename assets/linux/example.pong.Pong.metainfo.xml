<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must be a reversed domain name. The project has none, so this is under the reserved .example. -->
  <id>example.pong.Pong</id>
  <name>Pong</name>
  <summary>The paddle game, with exact physics</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play against the computer or a friend, on courts that range from the 1972 board to table tennis with
      spin. Games can be replayed, studied in a physics lab, or simulated with no window and written out as CSV.
    </p>
  </description>
  <launchable type="desktop-id">pong.desktop</launchable>
  <provides>
    <binary>pong</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-31"/>
  </releases>
</component>
