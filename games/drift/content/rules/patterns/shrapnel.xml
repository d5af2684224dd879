<?xml version="1.0"?>
<!-- A mine's last ring. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>1.3 + 1 * $rank</speed>
      <bullet/>
    </fire>
    <repeat>
      <times>8</times>
      <action>
        <fire>
          <direction type="sequence">40</direction>
          <speed>1.3 + 1 * $rank</speed>
          <bullet/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
