<?xml version="1.0"?>
<!-- Two slow streams with room for the ship between them. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>8</times>
      <action>
        <fire>
          <direction type="absolute">177</direction>
          <speed>2.4</speed>
          <bullet label="orb"/>
        </fire>
        <fire>
          <direction type="absolute">183</direction>
          <speed>2.4</speed>
          <bullet label="orb"/>
        </fire>
        <wait>11</wait>
      </action>
    </repeat>
  </action>
</bulletml>
