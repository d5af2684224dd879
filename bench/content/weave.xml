<?xml version="1.0"?>
<!-- One bullet that never stops turning and changing speed, in periods of 10 to 29 ticks. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <bulletRef label="weaver"><param>10 + 20 * $rand</param></bulletRef>
    </fire>
    <vanish/>
  </action>

  <bullet label="weaver">
    <action>
      <repeat>
        <times>9999</times>
        <action>
          <changeDirection>
            <direction type="relative">120 * $rand - 50</direction>
            <term>$1</term>
          </changeDirection>
          <changeSpeed>
            <speed>0.5 + 2 * $rand</speed>
            <term>$1</term>
          </changeSpeed>
          <wait>$1</wait>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
