<?xml version="1.0"?>
<!-- Five orbs, and then four in their gaps. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction>-40</direction>
      <speed>1.4 + 0.7 * $rank</speed>
      <bullet label="orb"/>
    </fire>
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>1.4 + 0.7 * $rank</speed>
          <bullet label="orb"/>
        </fire>
      </action>
    </repeat>
    <wait>36</wait>
    <fire>
      <direction>-30</direction>
      <speed>1.4 + 0.7 * $rank</speed>
      <bullet label="orb"/>
    </fire>
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>1.4 + 0.7 * $rank</speed>
          <bullet label="orb"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
